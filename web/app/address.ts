// The address bar: what follows `#`. People keep addresses for ever, so a name here may be
// added but never changed. This module has no imports, since embed.js uses it too.

/** Words shown from one step of a figure until the next caption. */
export interface Caption {
  step: string;
  text: string;
}

/** The settings that hold text, each written `&name=value`. */
export const textSettings = [
  "example", // the name of a gallery example
  "p", // a payload, which only the engine can read
  "draft", // a draft in this browser's storage
  "disks", // from here to `moves`, these override what the example, payload or draft says
  "strategy",
  "seed",
  "step",
  "view",
  "other-view",
  "breakpoints",
  "pictures",
  "calls",
  "versus",
  "versus-step",
  "versus-source",
  "marks",
  "moves",
  "lang",
  "theme", // light or dark
  "lines", // the lines of code that a figure shows: 3-9
  "from", // with `to`, the steps that a figure keeps to
  "to",
  "speed", // steps a second
] as const;

/** The settings that are on when present, each written `&name`. */
export const switchSettings = [
  "play",
  "watch", // even if the payload opens to play
  "embed",
  "inline", // the page around the figure will send the program
  "autoplay",
  "loop",
  "edit",
] as const;

export type Address = { [name in (typeof textSettings)[number]]?: string } & {
  [name in (typeof switchSettings)[number]]?: boolean;
} & { panes?: string[]; captions?: Caption[] };

/** Reads a fragment. Unknown names are ignored, as is WordPress's `#?secret=…` suffix. */
export function parseAddress(hash: string): Address {
  const [own] = hash.replace(/^#/, "").split(/(?:#|%23)\?secret=/);
  const parameters = new URLSearchParams(own);
  const address: Address = {};
  for (const name of textSettings) {
    const value = parameters.get(name);
    if (value !== null) address[name] = value;
  }
  for (const name of switchSettings) {
    const value = parameters.get(name);
    if (value !== null && value !== "false" && value !== "0") address[name] = true;
  }
  const panes = parsePanes(parameters.get("panes") ?? "");
  if (panes.length > 0) address.panes = panes;
  const captions = parameters.getAll("caption").flatMap(parseCaption);
  if (captions.length > 0) address.captions = captions;
  return address;
}

/** Reads a list of panes, separated by commas or spaces. */
function parsePanes(list: string): string[] {
  return [...new Set(list.toLowerCase().match(/[^\s,]+/g))].filter((name) => /^[a-z]+$/.test(name));
}

function parseCaption(setting: string): Caption[] {
  const colon = setting.indexOf(":");
  return colon > 0 ? [{ step: setting.slice(0, colon), text: setting.slice(colon + 1) }] : [];
}

/** Writes a fragment, with its `#`. It needs no escaping in HTML but for its `&`. */
export function formatAddress(address: Address): string {
  const pair = (name: string, value: string) => new URLSearchParams({ [name]: value }).toString();
  const settings = [
    ...textSettings.flatMap((name) => (address[name] ? [pair(name, address[name])] : [])),
    ...switchSettings.filter((name) => address[name]),
    ...(address.panes?.length ? [`panes=${address.panes.join(",")}`] : []),
    ...(address.captions ?? []).map(({ step, text }) => pair("caption", `${step}:${text}`)),
  ];
  return `#${settings.join("&")}`;
}

/** This page's address, with no query or fragment. */
export function ownPage(): string {
  return location.href.replace(/[?#].*/, "");
}

/** The address that this page is at. */
export function currentAddress(): Address {
  return parseAddress(location.hash);
}

/** Calls `open` when the reader goes Back or Forward, or enters another address. */
export function watchAddress(open: (address: Address) => void): () => void {
  const listener = () => open(currentAddress());
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}
