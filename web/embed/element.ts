// dist/embed.js: defines <ambler-embed>. Its attributes are the settings of an address, its
// <pre> is the program, and each child with data-step is a caption. The program stays
// in view until the figure has started, so a reader always has the code.
import { type Address, formatAddress, parseAddress, switchSettings, textSettings } from "../app/address";
import { type FigureMessage, type ProgramMessage, usualHeight } from "./protocol";

const tagName = "ambler-embed";
const nearTheScreen = "400px";
const script = document.currentScript as HTMLScriptElement | null;
const page = new URL("../index.html", script?.src || new URL("dist/", location.href));

/** The text as a reader sees it: some blog editors turn line ends into <br>. */
function textOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const lineEnd of copy.querySelectorAll("br")) lineEnd.replaceWith("\n");
  return copy.textContent ?? "";
}

class AmblerEmbed extends HTMLElement {
  readonly #fallback = document.createElement("slot");
  readonly #frame = document.createElement("iframe");
  readonly #approach = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
    { rootMargin: nearTheScreen },
  );

  constructor() {
    super();
    const figure = document.createElement("slot");
    figure.name = this.#frame.slot = "figure";
    const shadow = this.attachShadow({ mode: "open" });
    shadow.append(this.#fallback, figure);
    // Styles go through the object model, which a strict Content-Security-Policy allows.
    const styles = new CSSStyleSheet();
    // A late caption may give the answer away.
    styles.replaceSync(":host { display: block } :host([hidden]), ::slotted([data-step]) { display: none }");
    shadow.adoptedStyleSheets = [styles];
    this.#frame.style.cssText = "display:block;width:100%;height:0;border:0;border-radius:12px;visibility:hidden";
  }

  connectedCallback() {
    addEventListener("message", this.#listen);
    if (this.contains(this.#frame)) return;
    // While the post is being parsed, the program may not have arrived yet.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", this.#wait);
    else this.#wait();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#listen);
    this.#approach.disconnect();
  }

  readonly #wait = () => this.#approach.observe(this);

  #load() {
    this.#approach.disconnect();
    this.querySelector(":scope > iframe[slot=figure]")?.remove(); // left by a copy of this element
    this.#frame.title = this.title || "Ambler";
    this.#frame.src = page + formatAddress(this.#address());
    this.append(this.#frame);
  }

  #address(): Address {
    const settings = new URLSearchParams();
    for (const name of [...textSettings, ...switchSettings, "panes"]) {
      const value = this.getAttribute(name);
      if (value !== null) settings.set(name, value);
    }
    const address = parseAddress(settings.toString());
    const captions = [...this.querySelectorAll<HTMLElement>(":scope > [data-step]")].map((caption) => ({
      step: caption.dataset.step ?? "",
      text: textOf(caption),
    }));
    return { ...address, captions, embed: true, inline: !address.p && !address.example };
  }

  readonly #listen = ({ source, data }: MessageEvent<FigureMessage | null>) => {
    const figure = this.#frame.contentWindow;
    if (!figure || source !== figure) return;
    if (data?.ambler === "ready") {
      const program = this.querySelector("pre");
      const answer: ProgramMessage = { ambler: "program", source: program ? textOf(program) : "" };
      figure.postMessage(answer, "*"); // inside a sandbox the figure has no origin to name
      if (!this.#fallback.hidden) this.#show(usualHeight);
    } else if (data?.ambler === "height") {
      this.#show(data.height);
    }
  };

  #show(height: number) {
    this.#fallback.hidden = true;
    this.#frame.style.visibility = "";
    this.#frame.style.height = `${height}px`;
  }
}

if (!customElements.get(tagName)) customElements.define(tagName, AmblerEmbed);
