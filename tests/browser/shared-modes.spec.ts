// Games, comparisons and captions on their way through Share to someone else.
import type { RequestListener } from "node:http";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./helpers";
import { button, timeline, visit } from "./page";
import { offered, openShare, test } from "./sharing";

type Host = (listener: RequestListener) => Promise<string>;

/** Puts both of the Embed tab's snippets in a post, and gives their figures. */
async function publish(page: Page, host: Host, pattern: RegExp) {
  const frame = await offered(page, "HTML", pattern);
  await page.getByRole("radio", { name: "Script and tag" }).check();
  const post = `<!doctype html><meta charset="utf-8">${await offered(page, "HTML", /^<script/)}${frame}`;
  await page.setViewportSize({ width: 760, height: 2000 });
  await page.goto(await host((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(post)));
  return [page.frameLocator("ambler-embed iframe"), page.frameLocator("body > iframe")];
}

test("a finished comparison is embedded finished", async ({ page, host }) => {
  await visit(page, "#example=map");
  await button(page, "Compare").click();
  await expect(timeline(page)).toHaveAttribute("max", "84");
  await button(page, "Run").click();
  await expect(page.locator(".compare-status")).toHaveText(["Finished", "Finished"]);
  const dialog = await openShare(page);
  await expect(dialog.getByLabel("Start at 84 values tried")).toBeChecked();
  await dialog.getByRole("tab", { name: "Embed" }).click();
  for (const figure of await publish(page, host, /^<iframe/)) {
    await expect(figure.locator(".compare-status")).toHaveText(["Finished", "Finished"]);
    await expect(figure.locator(".compare-count strong")).toHaveText(["33", "84"]);
  }
});

test("a game of Hanoi is embedded with its moves, and can be played on", async ({ page, host }) => {
  await page.goto("/#example=hanoi&disks=2&play&moves=ABAC");
  await expect(button(page, "Undo")).toBeEnabled();
  await openShare(page, "Embed");
  await expect(page.getByLabel("With my moves")).toBeChecked();
  for (const figure of await publish(page, host, /^<iframe/)) {
    await expect(button(figure, "Undo")).toBeEnabled();
    await figure.locator(".game-peg").nth(1).click();
    await figure.locator(".game-peg").nth(2).click();
    await expect(figure.locator(".game-won")).toBeVisible();
  }
});

test("a puzzle goes to a friend without the sender's marks, unless they are asked for", async ({ page, browser }) => {
  await page.goto("/#example=dwelling&play&marks=p0-4");
  const broken = ".play-clue-broken";
  await expect(page.locator(broken)).toHaveCount(1);
  const dialog = await openShare(page);
  const blank = await offered(page, "Link", /#p=1/);
  await page.getByLabel("With my marks").check();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).not.toHaveValue(blank);
  for (const [link, count] of [
    [blank, 0],
    [await offered(page, "Link", /#p=1/), 1],
  ] as const) {
    const friend = await browser.newPage();
    await friend.goto(link);
    await expect(friend.locator(".play-clues")).toHaveAttribute("aria-busy", "false");
    await expect(friend.locator(broken)).toHaveCount(count);
    await friend.close();
  }

  await dialog.getByRole("tab", { name: "Embed" }).click();
  const preview = page.frameLocator("iframe");
  await expect(preview.locator(broken)).toHaveCount(1);
  await page.getByLabel("With my marks").uncheck();
  await expect(preview.locator(".play-clue-open")).toHaveCount(8);
  await page.getByRole("radio", { name: "Script and tag" }).check();
  expect(await offered(page, "HTML", /^<script/)).not.toContain("marks=");
});

test("Watch or Play holds across Share's tabs", async ({ page }) => {
  await visit(page, "#example=dwelling&step=300");
  const dialog = await openShare(page);
  await dialog.getByRole("radio", { name: "Play" }).check();
  await dialog.getByRole("tab", { name: "Embed" }).click();
  const preview = page.frameLocator("iframe");
  await expect(button(preview, "Hint")).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole("radio", { name: "Watch" }).check();
  await expect(timeline(preview)).toHaveValue("300");
  await dialog.getByRole("tab", { name: "Link" }).click();
  await expect(dialog.getByRole("radio", { name: "Watch" })).toBeChecked();
});

for (const strategy of ["early", "propagate"]) {
  test(`a figure with captions opens at its start, under ${strategy}`, async ({ page, host }) => {
    await visit(page, `#example=zebra&strategy=${strategy}`);
    const dialog = await openShare(page, "Embed");
    for (const [index, step] of ["0", "3", "3o"].entries()) {
      await button(page, "Add a caption").click();
      await page.getByLabel(`Step of caption ${index + 1}`).fill(step);
      await page.getByLabel(`Caption ${index + 1}`, { exact: true }).fill(["Start", "Middle", "Answer is"][index]);
    }
    await expect(dialog.getByRole("alert")).toHaveText("The step of caption 3 must be a whole number.");
    await expect(button(page, "Copy HTML")).toBeDisabled();
    await page.getByLabel("Step of caption 3").fill("30");
    const figures = await publish(page, host, /Answer\+is/);
    await expect(page.locator("ambler-embed > p:not([hidden])")).toHaveText(["Start"]);
    for (const figure of figures) {
      await expect(figure.locator(".figure-captions p")).toHaveCount(3);
      await expect(figure.locator(".figure-captions p:visible")).toHaveText("Start");
      await expect(timeline(figure)).toHaveValue("0");
      await timeline(figure).fill("3");
      await expect(figure.locator(".figure-captions p:visible")).toHaveText("Middle");
    }
  });
}
