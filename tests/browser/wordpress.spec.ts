// A /p/ link in a WordPress post. The edge is the real one; WordPress is a stand-in that keeps the rules of its
// wp-includes/embed.php and wp-embed.js.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import type { Page } from "@playwright/test";
import { expect, root } from "./helpers";
import { button, timeline } from "./page";
import { frozenPayload, test } from "./sharing";

const secret = "aB3dE5gH7j";

/** What WordPress keeps of the HTML from a provider that it does not know. */
function sanitize(page: Page, html: string) {
  return page.evaluate((html) => {
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    const allowed: Record<string, string[]> = {
      A: ["href"],
      BLOCKQUOTE: [],
      IFRAME: ["src", "width", "height", "title"],
    };
    for (const element of template.content.querySelectorAll("*")) {
      for (const name of element.getAttributeNames())
        if (!allowed[element.tagName]?.includes(name)) element.removeAttribute(name);
    }
    return template.innerHTML;
  }, html);
}

/** It heeds a message from the frame with the secret, and follows only a link to that frame's host. */
function embedScript(secret: string) {
  const frame = document.querySelector("iframe") as HTMLIFrameElement;
  addEventListener("message", ({ source, data }) => {
    if (data.secret !== secret || source !== frame.contentWindow) return;
    document.querySelector("blockquote")?.setAttribute("hidden", "");
    frame.removeAttribute("style");
    if (data.message === "height") frame.height = String(Math.max(200, Math.min(data.value, 1000)));
    const mayLeave = data.message === "link" && document.activeElement === frame;
    if (mayLeave && new URL(data.value).host === new URL(frame.src).host) location.href = data.value;
  });
  frame.contentWindow?.postMessage({ message: "ready", secret }, "*");
}

/** Only behind a leading blockquote is the frame hidden until it speaks, and the script loaded. */
function postWith(html: string): string {
  const quote = /^<blockquote>.*?<\/blockquote>/s.exec(html)?.[0] ?? "";
  const hidden = quote && 'style="position: absolute; visibility: hidden"';
  const frame = html
    .slice(html.indexOf("<iframe"))
    .replace(/ src="(.*?)"/, ` sandbox="allow-scripts" ${hidden} src="$1#?secret=${secret}"`);
  const script = quote && `<script>runEmbedScript = () => (${embedScript})("${secret}")</script>`;
  return `<!doctype html><meta charset="utf-8"><title>A post</title>${quote}${frame}${script}`;
}

test("a link becomes a figure that takes its own height and opens in Ambler", async ({ page, host, request }, info) => {
  const command = info.outputPath("ambler");
  execFileSync("go", ["build", "-trimpath", "-o", command, "./cmd/ambler"], { cwd: root });
  const edge = spawn(command, ["serve", "--addr", "127.0.0.1:0"], { cwd: root });
  try {
    const [site] = /http:\S+\//.exec(String(await once(edge.stdout, "data"))) ?? [];
    const link = `${site}p/${frozenPayload("a program at a step")}?panes=code`;
    const { html, height } = await (await request.get(`${site}oembed`, { params: { url: link } })).json();
    const post = postWith(await sanitize(page, html));
    await page.goto(await host((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(post)));
    await expect(page.getByRole("link", { name: "Two dice 🎲" })).toBeVisible();

    // The script is in the footer, so the figure may well have spoken before anyone listens.
    const figure = page.frameLocator("iframe");
    await expect(figure.locator(".cm-line").first()).toBeAttached();
    await page.evaluate("runEmbedScript()");
    await expect(page.locator("blockquote")).toBeHidden();
    await expect.poll(async () => Number(await page.locator("iframe").getAttribute("height"))).toBeLessThan(height);
    await expect(timeline(figure)).not.toHaveValue("0");
    const step = await timeline(figure).inputValue();
    await expect(figure.getByRole("link", { name: "Open in Ambler" })).toHaveAttribute("href", /#p=/);
    await figure.getByRole("link", { name: "Open in Ambler" }).click();
    await expect(button(page, "Share")).toBeVisible();
    await expect(timeline(page)).toHaveValue(step);
  } finally {
    edge.kill();
  }
});
