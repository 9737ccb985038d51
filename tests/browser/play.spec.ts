import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, timeline, visit } from "./page";
import { expectNoSidewaysScroll, openLink, puzzles, solveByHints } from "./puzzles";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 700 }, hasTouch: true });

const square = (page: Page, name: string) => page.getByRole("gridcell", { name });
const clue = (page: Page, wording: string) => page.getByRole("listitem").filter({ hasText: wording });
const message = (page: Page) => page.locator(".play-message");

async function playFiveFloors(page: Page) {
  await visit(page, "#example=dwelling");
  await button(page, "Solve it yourself").tap();
}

test("five floors is solved by hints alone, and then by the computer", async ({ page }) => {
  await playFiveFloors(page);
  await expect(answer(page)).toContainText("Exactly one solution, hidden");
  const { width = 0, height = 0 } = (await square(page, "Smith, 1").boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await solveByHints(page);
  for (const name of ["Baker, 3", "Cooper, 2", "Fletcher, 4", "Miller, 5", "Smith, 1"]) {
    await expect(square(page, name)).toHaveAccessibleName(`${name}: placed`);
  }
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, "Watch it solve").tap();
  await expect(timeline(page)).not.toHaveValue("0");
  await expect(button(page, "Propagate")).toBeVisible();
});

test("taps place and cross out; clues are held, broken or open; a hint finds the wrong entry", async ({ page }) => {
  await playFiveFloors(page);
  await square(page, "Cooper, 2").tap();
  await expect(clue(page, "Cooper is not on the bottom")).toContainText("Held");
  await expect(clue(page, "Miller is higher")).toContainText("Needs Miller");
  await square(page, "Miller, 1").tap();
  await expect(clue(page, "Miller is higher")).toContainText("Broken");
  await expectAccessible(page);

  await button(page, "Hint").tap();
  await expect(message(page)).toContainText(/miller.*erase/i);
  await button(page, "Hint").tap();
  await expect(square(page, "Miller, 1")).toHaveAccessibleName("Miller, 1");
  await button(page, "Undo").tap();
  await expect(square(page, "Miller, 1")).toHaveAccessibleName("Miller, 1: placed");

  await page.getByRole("radio", { name: "Cross out" }).check();
  await square(page, "Baker, 5").tap();
  await expect(square(page, "Baker, 5")).toHaveAccessibleName("Baker, 5: crossed out");
  await page.reload();
  await expect(square(page, "Cooper, 2")).toHaveAccessibleName("Cooper, 2: placed");
});

test("a grid takes values from its palette and from the keyboard, in Chinese and in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openLink(page, { source: puzzles.grid, play: true }, "&lang=zh");
  await square(page, "第 1 行，第 2 列").tap();
  await expectAccessible(page);
  await page.getByRole("menuitemcheckbox", { name: "2" }).tap();
  await expect(square(page, "第 1 行，第 2 列")).toHaveAccessibleName(/: 2$/);
  for (const key of ["ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(clue(page, "No line repeats")).toContainText("不成立");
  await page.keyboard.press("Delete");
  await expect(clue(page, "No line repeats")).toContainText("待定");
});

test("it prints as a worksheet with no answers on it", async ({ page }) => {
  await openLink(page, { source: puzzles.logic, play: true });
  await button(page, "Reveal").tap();
  await expect(message(page)).toContainText("This is the answer");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("heading")).toHaveText("Sports day");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await expect(page.getByRole("img")).toContainText("egg and spoon");
  await expect(page.getByRole("img").locator("circle")).toHaveCount(0);
});

test("a worksheet of houses lists what goes in them", async ({ page }) => {
  await openLink(page, { source: puzzles.houses, play: true });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Bird: great spotted woodpecker, wren, owl")).toBeVisible();
});

test("a hint scrolls its square into view together with the headings over it", async ({ page }) => {
  // The hint falls on the last row, under tall headings.
  const source = puzzles.logic.replace('== child["Ida"]', '== child["小明"]').replaceAll("relay", "wheelbarrow");
  await page.setViewportSize({ width: 320, height: 568 });
  await openLink(page, { source, play: true });
  await page.getByRole("gridcell").last().scrollIntoViewIfNeeded();
  await button(page, "Hint").tap();
  await expect(page.locator(".board-ring").first()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("[data-board]").getByText("Race").first()).toBeInViewport();
});

test("on a phone held sideways the whole game is on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await page.goto("/#example=dwelling&play");
  for (const part of [square(page, "Baker, 5"), square(page, "Smith, 1"), button(page, "Hint")]) {
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
});
