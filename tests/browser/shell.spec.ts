// The page as a whole: its start, its failures, and every kind of screen and reader.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, narration, pick, program, timeline, visit } from "./page";

const engineFiles = /ambler\.wasm/;

test("the whole machine moves by itself on the first screen, and Play starts from the beginning", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("img", { name: /^Peg A/ })).toHaveAccessibleName(/^Peg A: 5, 4, 3\./);
  expect(Number(await timeline(page).inputValue())).toBeGreaterThanOrEqual(12);
  expect(new URL(page.url()).hash).not.toContain("step");
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { name: "Move 0 of 31" })).toBeVisible();
});

test("the text is there before the engine, which says why it failed and can be retried", async ({ page }) => {
  await page.route(engineFiles, (route) => route.fulfill({ status: 503 }));
  await page.goto("/#example=dwelling");
  await expect(program(page)).toContainText("choose");
  await expect(page.getByRole("alert")).toContainText("503");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expectAccessible(page);
  await page.unroute(engineFiles);
  await button(page, "Retry").click();
  await button(page, "Run").click();
  await expect(answer(page)).toContainText(/baker\W*3/i);
});

test("a worker that dies in a run is replaced, and the text is kept", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await program(page).fill("loop { }\n");
  await button(page, "Run").click();
  await expect(narration(page)).toContainText("Working…");
  await page.workers()[0].evaluate('setTimeout(() => { throw new Error("killed by the test"); })');
  await expect(page.getByRole("alert")).toContainText("The engine stopped");
  await expect(program(page)).toHaveText("loop { }");
  await button(page, "Step").click();
  await expect(timeline(page)).toHaveValue("1");
});

test("theme, large type and language are applied and remembered", async ({ page }) => {
  await visit(page, "#example=dwelling&step=200");
  const size = () => narration(page).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const normal = await size();
  await pick(page, "Settings", "Dark");
  await pick(page, "Settings", "Large, for a projector");
  await pick(page, "Settings", "简体中文");
  await page.reload();
  await expect(button(page, "单步")).toBeVisible();
  await expect(narration(page).locator(".icon")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await size()).toBeGreaterThan(normal * 1.2);
  await expectAccessible(page);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and the engine speak Chinese, unless the address says otherwise", async ({ page }) => {
    await visit(page, "#example=hanoi");
    await expect(narration(page)).toContainText("栈帧");
    await visit(page, "#example=hanoi&lang=en");
    await expect(narration(page)).toContainText("frame");
  });
});

/** The controls of the shell that a finger could miss. */
function smallTargets(page: Page): Promise<string[]> {
  return page
    .locator(":is(.header, .tabs, .stage-head, .transport) :is(button, select, input):visible")
    .evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < 44;
        })
        .map((control) => control.outerHTML),
    );
}

test.describe("320 pixels wide", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, reducedMotion: "reduce" });

  test("the text stays in front when an edit gives the program a board", async ({ page }) => {
    await page.route(engineFiles, async (route) => {
      await program(page).fill("side = choose(1..3)");
      await route.continue();
    });
    await visit(page, "#example=dwelling");
    await expect(page.getByRole("tab", { name: "Board" })).toBeVisible();
    await expect(program(page)).toBeFocused();
  });

  for (const example of ["hanoi", "dwelling"]) {
    test(`every pane of ${example} fits, can be touched, and is accessible`, async ({ page }) => {
      await visit(page, `#example=${example}&step=94`);
      for (const pane of await page.getByRole("tab").all()) {
        await pane.tap();
        await expect(pane).toHaveAttribute("aria-selected", "true");
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
        expect(await smallTargets(page)).toEqual([]);
        await expectAccessible(page);
      }
      await pick(page, "More", "Restart");
      await expect(timeline(page)).toHaveValue("0");
    });
  }
});
