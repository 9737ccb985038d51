import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { gzipSync } from "node:zlib";
import type { FrameLocator, Page } from "@playwright/test";
import { blocksOf } from "../manual.mjs";
import { expect, expectAccessible, root } from "./helpers";
import { button, program, timeline } from "./page";
import { dice, frozenPayload, markup, markupProgram, offered, openShare, serveSite, test, write } from "./sharing";

const strictSite = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:";
const gap = '<p><img alt="" width="1" height="2000"></p>';

/** A blog post with this HTML in it. */
function post(html: string, policy = ""): RequestListener {
  return (_, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": policy });
    response.end(`<!doctype html><html lang="en"><title>A post</title><link rel="icon" href="data:,">${html}`);
  };
}

const loader = (site: string) => `<script src="${site}dist/embed.js"></script>`;
const tag = (attributes = "", source = dice) => `<ambler-embed ${attributes}><pre>${source}</pre></ambler-embed>`;
const figure = (page: Page, index = 0) => page.locator("ambler-embed").nth(index).frameLocator("iframe");

async function expectSolves(frame: FrameLocator) {
  await expect(timeline(frame)).not.toHaveAttribute("max", "0");
  await button(frame, "Run").click();
  await expect(frame.getByRole("region", { name: "Answer" })).toContainText("4 and 3");
}

test("embed.js is under 5 KB gzipped", () => {
  expect(gzipSync(readFileSync(`${root}dist/embed.js`)).length).toBeLessThan(5000);
});

test("ten figures load only as they near the screen, and leave the post its focus and keys", async ({
  page,
  host,
  siteURL,
}) => {
  const figures = Array.from({ length: 10 }, (_, index) => gap + tag(`step="${index + 1}" edit`));
  const policy = `default-src 'none'; script-src ${siteURL}dist/embed.js; frame-src ${siteURL}; img-src data:`;
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = await host(post(`${loader(siteURL)}${loader(siteURL)}<input autofocus>${figures.join("")}`, policy));
  await page.goto(address);
  await expect(page.locator("input")).toBeFocused();
  expect(new Set(requests)).toEqual(new Set([address, `${siteURL}dist/embed.js`]));

  for (const index of figures.keys()) {
    await expect(page.locator("iframe")).toHaveCount(index);
    await page.locator("ambler-embed").nth(index).scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await expect(timeline(figure(page, index))).toHaveValue(String(index + 1));
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  }
  await expect(page.locator("pre:visible")).toHaveCount(0);
  await page.keyboard.type("a b");
  await expect(page.locator("input")).toHaveValue("a b");
});

test("a figure fits its content, pauses off screen, and lets the wheel scroll the post", async ({
  page,
  host,
  siteURL,
}) => {
  const long = `${"n = 0\n".repeat(60)}loop { n += 1 }`;
  const figures = tag('panes="code,calls" autoplay speed="50"', long) + tag('panes="code"', "1");
  await page.goto(await host(post(loader(siteURL) + figures + gap)));
  await expect(button(figure(page), "Pause")).toBeVisible();
  const height = async (index: number) => (await page.locator("iframe").nth(index).boundingBox())?.height ?? 0;
  await expect.poll(async () => (await height(0)) - (await height(1))).toBeGreaterThan(150);

  for (const x of [300, 1100]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.mouse.move(x, 250);
    await page.mouse.wheel(0, 60);
    await page.waitForFunction(() => scrollY > 0);
  }
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(button(figure(page), "Play")).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(button(figure(page), "Pause")).toBeVisible();
});

test("a figure keeps to its steps and lines, with captions, and loops", async ({ page }) => {
  const captions = `&caption=10:First&caption=12:${encodeURIComponent(markup)}`;
  await page.setViewportSize({ width: 680, height: 520 });
  await page.goto(`/#p=${frozenPayload("recursion")}&step=0&embed&from=10&to=13&lines=2-3&theme=dark&loop${captions}`);
  await expect(page.getByText("First", { exact: true })).toBeVisible();
  await expect(timeline(page)).toHaveAttribute("max", "3");
  await expect(page.locator(".cm-line")).toHaveText(["return n if n < 2", "fib(n - 1) + fib(n - 2)"]);
  await expect(program(page)).toHaveAttribute("contenteditable", "false");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Share")).toHaveCount(0);
  await expectAccessible(page);

  const open = page.getByRole("link", { name: "Open in Ambler" });
  await button(page, "Back").click();
  await button(page, "Step").click();
  await expect(open).toHaveAttribute("href", /step=11$/);
  await button(page, "Run").click();
  await button(page, "Step").click();
  await button(page, "Back").click();
  await expect(open).toHaveAttribute("href", /step=12$/);
  await expect(page.getByText(markup)).toBeVisible();
  await button(page, "Play").click();
  await expect(page.getByText("First", { exact: true })).toBeVisible();
});

test("the steps of a solver's figure are written as paths of choices", async ({ page }) => {
  await page.goto("/#example=dwelling&strategy=early");
  await expect(timeline(page)).not.toHaveAttribute("max", "0");
  await openShare(page, "Embed");
  await page.getByLabel("First step").fill("20");
  await page.keyboard.press("Escape");
  await openShare(page, "Embed"); // which has kept what was typed
  await page.getByLabel("Last step").fill("25");
  await offered(page, "HTML", /from=c0v0[\w.]+&amp;to=c0v0/);
  const preview = page.frameLocator("iframe");
  await expect(timeline(preview)).toHaveAttribute("aria-valuetext", "0 / 5");
});

test("a caption is added at the preview's step, and is on show as it is written", async ({ page }) => {
  await page.goto("/#example=amb&step=30");
  await expect(timeline(page)).toHaveValue("30");
  const dialog = await openShare(page, "Embed");
  const preview = page.frameLocator("iframe");
  await expect(timeline(preview)).toHaveValue("30");
  await button(preview, "Step").click();
  await expect(dialog).toContainText("Now at 31");
  await button(page, "Add a caption").click();
  await page.getByLabel("Caption 1", { exact: true }).fill("Here");
  await expect(preview.getByText("Here", { exact: true })).toBeVisible();
  expect(await offered(page, "HTML", /caption=31%3AHere/)).not.toContain("step=");
  await expect(button(page, "Copy HTML")).toBeInViewport();
});

test("Open in Ambler carries the reader's edits", async ({ page, host, siteURL, context }) => {
  await page.goto(await host(post(loader(siteURL) + tag("edit"))));
  await expect(timeline(figure(page))).not.toHaveAttribute("max", "0");
  await program(figure(page)).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("must first == 6");
  await button(figure(page), "Run").click();
  await expect(figure(page).getByRole("region", { name: "Answer" })).toContainText("6 and 1");
  const opened = context.waitForEvent("page");
  await figure(page).getByRole("link", { name: "Open in Ambler" }).click();
  const playground = await opened;
  await expect(program(playground)).toContainText("must first == 6");
  await expect(button(playground, "Share")).toBeVisible();
});

test("the dialog's snippets work, and users' text stays text in them", async ({ page, host, browser }) => {
  await write(page, markupProgram);
  await openShare(page, "Embed");
  await page.getByLabel("Output").check();
  await button(page, "Add a caption").click();
  await page.getByLabel("Caption 1", { exact: true }).fill(markup);
  await expect(page.frameLocator("iframe").locator(".figure-captions")).toHaveText(markup);
  await expectAccessible(page);
  const frame = await offered(page, "HTML", /^<iframe .*caption/);
  await page.getByRole("radio", { name: "Script and tag" }).check();
  const element = await offered(page, "HTML", /^<script/);

  const address = await host(post(element + frame));
  await page.goto(address);
  for (const shown of [figure(page), page.frameLocator("body > iframe")]) {
    await expect(shown.locator(".figure-captions")).toHaveText(markup);
    await button(shown, "Run").click();
    await expect(shown.getByRole("region", { name: "Output" })).toHaveText(markup);
    await expect(shown.locator("img")).toHaveCount(0);
  }
  await expect(page.locator("body > iframe")).toHaveAttribute("title", markup);
  await expect(page.locator("img")).toHaveCount(0);

  const withoutScripts = await browser.newPage({ javaScriptEnabled: false });
  await withoutScripts.goto(address);
  await expect(withoutScripts.locator("pre")).toBeVisible();
  expect(await withoutScripts.locator("pre").textContent()).toBe(markupProgram);
  await withoutScripts.close();
});

test("the manual's frame and tag work", async ({ page, host, siteURL }) => {
  const html = blocksOf("docs/sharing.md").flatMap(({ language, text }) => (language === "html" ? text : []));
  await page.goto(await host(post(html.join("").replaceAll("https://example.org/ambler/", siteURL))));
  await expect(timeline(page.frameLocator("body > iframe"))).toHaveAttribute("max", "136");
  await expect(figure(page).getByText("Two dice, one clue.")).toBeVisible();
  await button(figure(page), "Run").click();
  await expect(figure(page).locator(".narration")).toContainText("solution 1");
});

test("under a strict policy that refuses workers, the engine runs in the page", async ({ page, host }) => {
  const site = await host(serveSite({ policy: strictSite }));
  await page.goto(await host(post(loader(site) + tag() + tag('panes="code"', "loop { 1 }"))));
  await expectSolves(figure(page));
  await expect(figure(page).locator(".cm-scroller")).toHaveCSS("display", "flex");
  await button(figure(page, 1), "Run").click();
  await button(figure(page, 1), "Stop").click();
  await expect(button(figure(page, 1), "Play")).toBeVisible();
});

test("in another sandbox, Open in Ambler offers the address", async ({ page, host, siteURL }) => {
  const source = `${siteURL}#example=hanoi&amp;embed`;
  await page.goto(
    await host(post(`<iframe sandbox="allow-scripts" width="600" height="500" src="${source}"></iframe>`)),
  );
  await page.frameLocator("iframe").getByRole("link", { name: "Open in Ambler" }).click();
  await expect(page.frameLocator("iframe").getByRole("textbox", { name: "Address" })).toHaveValue(/#p=1/);
});

test("when the engine cannot load, the reader still has the code, and can retry", async ({ page, host, siteURL }) => {
  await page.route("**/ambler.wasm*", (route) => route.abort());
  await page.goto(await host(post(loader(siteURL) + tag())));
  await expect(figure(page).getByRole("alert")).toContainText("cannot run here");
  await expect(figure(page).locator("pre")).toHaveText(dice);
  await page.unrouteAll();
  await button(figure(page), "Try again").click();
  await expectSolves(figure(page));
});

test("a figure keeps room for the whole answer from the start, as far as its frame allows", async ({
  page,
  host,
  siteURL,
}) => {
  const tall = `${dice}puts (1..6).to_a`;
  const tags = [780, 340].map((width) => tag(`style="width: ${width}px" panes="code,answer"`, tall));
  await page.goto(await host(post(loader(siteURL) + tags.join(""))));
  const hidden = (body: Element) => body.scrollHeight - body.clientHeight;
  for (const index of tags.keys()) {
    await page.locator("ambler-embed").nth(index).scrollIntoViewIfNeeded();
    const answer = figure(page, index).getByRole("region", { name: "Answer" });
    await expect.poll(async () => (await answer.boundingBox())?.height).toBeGreaterThan(200);
    await expect(figure(page, index).getByText("4 and 3")).toHaveCount(0);
    await expectSolves(figure(page, index));
    await expect.poll(() => answer.locator(".answer-body").evaluate(hidden)).toBe(0);
  }

  // A frame whose height was set for a lower answer does not turn into tabs.
  await page
    .locator("iframe")
    .first()
    .evaluate((frame) => frame.style.setProperty("max-height", "400px"));
  const lastRow = figure(page).locator(".figure-row").last();
  await expect.poll(async () => (await lastRow.boundingBox())?.height).toBeLessThan(150);
  await expect(figure(page).getByRole("tab")).toHaveCount(0);
});
