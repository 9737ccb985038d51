// What the tests of links, embeds and pictures share.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { Page } from "@playwright/test";
import { siteFile } from "../../tools/static-server.mjs";
import { test as base, expect, root } from "./helpers";
import { button, program, timeline } from "./page";

export const dice = `# Two dice
first = choose(1..6)
second = choose(1..6)

must first + second == 7 # They make seven
must first > second # The first is larger
puts "#{first} and #{second}"
`;

export const markup = `<img src=x onerror="alert(1)"></pre></script>]]>&amp;'`;

export const markupProgram = `# ${markup}
text = %q(${markup})
puts text
pick = choose(text, "plain")
must pick == "plain" # ${markup}
`;

interface Frozen {
  name: string;
  payload: string;
  document: { source: string; step?: string };
  state: { step?: string };
}

export const frozenLinks: Frozen[] = JSON.parse(readFileSync(`${root}engine/link/testdata/frozen.json`, "utf8"));

export function frozenPayload(name: string): string {
  const found = frozenLinks.find((link) => link.name === name);
  if (!found) throw new Error(`no frozen link is called ${name}`);
  return found.payload;
}

/** Adds `host`, which starts a server on another loopback origin for the length of a test. */
export const test = base.extend<{ host: (listener: RequestListener) => Promise<string> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const servers: ReturnType<typeof createServer>[] = [];
    await use(async (listener) => {
      const server = createServer(listener);
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

const contentTypes: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** A plain static host, which sends no CORS headers and does not know wasm's type. */
export function serveSite({ prefix = "", policy = "" }): RequestListener {
  return ({ url = "" }, response) => {
    const file = url.startsWith(prefix) && siteFile(url.slice(prefix.length));
    if (!file) return void response.writeHead(404).end();
    const type = contentTypes[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "content-security-policy": policy });
    response.end(readFileSync(file));
  };
}

/** Opens the playground with this program, as if its author had pasted it in. */
export async function write(page: Page, source: string) {
  await page.goto(`/#p=${frozenPayload("an empty program")}`);
  await program(page).click();
  await page.keyboard.insertText(source);
  await expect(timeline(page)).not.toHaveAttribute("max", /^[012]$/);
}

export async function openShare(page: Page, tab: "Link" | "Embed" | "Picture" = "Link") {
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await dialog.getByRole("tab", { name: tab }).click();
  return dialog;
}

/** The text of one of the dialog's fields, once it matches. */
export async function offered(page: Page, field: "Link" | "HTML", pattern: RegExp): Promise<string> {
  const box = page.getByRole("textbox", { name: field, exact: true });
  let text = "";
  const read = async () => {
    text = await box.inputValue();
    return text;
  };
  await expect.poll(read).toMatch(pattern);
  return text;
}
