// A figure's dealings with the page around it: <ambler-embed>, WordPress, or a plain <iframe>.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { FigureMessage, ProgramMessage } from "./protocol";

/** The page around may have any origin, and is told nothing private. */
function tell(message: FigureMessage | { message: "height" | "link"; value: number | string; secret: string }) {
  if (parent !== window) parent.postMessage(message, "*");
}

function listen<T>(listener: (data: T | null) => void) {
  addEventListener("message", (event) => event.source === parent && listener(event.data));
}

/** WordPress heeds only messages that carry the secret which it added to the address. */
function wordPressSecret(): string | undefined {
  return /.*\?secret=([a-z0-9]+)/i.exec(location.hash)?.[1];
}

/** Tells <ambler-embed> that the figure has started. Resolves if it answers, with the text of its <pre>. */
export function greetHost(): Promise<string> {
  return new Promise((resolve) => {
    listen<ProgramMessage>((data) => data?.ambler === "program" && resolve(String(data.source)));
    tell({ ambler: "ready" });
  });
}

export function tellStep(step: bigint) {
  tell({ ambler: "step", step: String(step) });
}

/** Returns a function by which the figure asks for a height. */
export function connectHeight(): (height: number) => void {
  let wanted = 0;
  const ask = () => {
    if (wanted === 0) return;
    tell({ ambler: "height", height: wanted });
    const secret = wordPressSecret();
    if (secret) tell({ message: "height", value: wanted, secret });
  };
  // WordPress's script may start after the figure, and may add its secret only then.
  listen<{ message?: string }>((data) => data?.message === "ready" && ask());
  addEventListener("hashchange", ask);
  return (height) => {
    if (height === wanted) return;
    wanted = height;
    ask();
  };
}

/** Opens an address of this site in a new tab. False if a sandbox forbids it and nobody else will. */
export function openOutside(address: string): boolean {
  const secret = wordPressSecret();
  if (secret) {
    tell({ message: "link", value: address, secret });
    return true;
  }
  try {
    return open(address, "_blank") !== null;
  } catch {
    return false; // Firefox throws where others give null
  }
}

/** Whether any of the figure is on the reader's screen. */
export function watchOnScreen(): ReadonlySignal<boolean> {
  const onScreen = signal(false);
  new IntersectionObserver((entries) => {
    onScreen.value = entries.at(-1)?.isIntersecting ?? false;
  }).observe(document.documentElement);
  return onScreen;
}
