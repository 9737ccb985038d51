// The HTML that a blogger pastes into a post.
import { type Address, type Caption, formatAddress, switchSettings, textSettings } from "../app/address";

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function attribute(name: string, value: string): string {
  return ` ${name}="${escapeText(value).replaceAll('"', "&quot;")}"`;
}

export function frameSnippet(page: string, address: Address, title: string, height: number): string {
  const attributes = [
    attribute("src", page + formatAddress({ ...address, embed: true })),
    attribute("title", title),
    attribute("width", "100%"),
    attribute("height", String(height)),
    attribute("loading", "lazy"),
    attribute("frameborder", "0"),
  ];
  return `<iframe${attributes.join("")}></iframe>`;
}

/** Where no script runs, as in a feed, only the opening caption shows: a later one may give the answer away. */
function captionHTML({ step, text }: Caption, start = "0"): string {
  return `<p${attribute("data-step", step)}${step === start ? "" : " hidden"}>${escapeText(text)}</p>`;
}

/** One script and one tag. `source` is the program, or with `p` or `example` only what shows without scripts. */
export function tagSnippet(script: string, address: Address, title: string, source: string): string {
  const attributes = [
    attribute("title", title),
    ...textSettings.flatMap((name) => (address[name] ? [attribute(name, address[name])] : [])),
    ...(address.panes?.length ? [attribute("panes", address.panes.join(","))] : []),
    ...switchSettings.filter((name) => address[name]).map((name) => ` ${name}`),
  ];
  // HTML drops a line end straight after <pre>, and Markdown would end the block at an empty line.
  const program = escapeText(source).replace(/\n(?=[ \t]*\n)/g, "&#10;");
  return [
    `<script${attribute("src", script)} async></script>`,
    `<ambler-embed${attributes.join("")}>`,
    `<pre>${source.startsWith("\n") ? "&#10;" : ""}${program}</pre>`,
    ...(address.captions ?? []).map((caption) => captionHTML(caption, address.from)),
    "</ambler-embed>",
  ].join("\n");
}
