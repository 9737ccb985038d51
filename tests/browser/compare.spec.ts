import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, pick, program, timeline, visit, write } from "./page";
import { expectNoSidewaysScroll } from "./puzzles";

test.use({ reducedMotion: "reduce" });

const side = (page: Page, name: string) => page.getByRole("region", { name });

test("two strategies race on one clock, above the totals of all four", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await button(page, "Compare").click();
  const [written, early] = [side(page, "As written"), side(page, "Check early")];
  await expect(page.getByRole("row", { name: "As written" })).toContainText("1,8403,905");
  await expect(page.getByRole("row", { name: "Check early" })).toContainText("100165");

  for (const name of ["Step", "Step", "Step", "Back"]) await button(page, name).click();
  await expect(written).toContainText("2 of 3,905 values tried");
  await expect(early).toContainText("2 of 165 values tried");

  await timeline(page).fill("2600");
  await expect(written).toContainText("Still searching2,600 of 3,905");
  await expect(early).toContainText("Finished165 values tried");
  await expect(early.getByRole("img", { name: "Search tree" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Run").click();
  await expect(written).toContainText("Finished3,905 values tried");
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a program races its former self", async ({ page }) => {
  await write(page, "a = choose(1..4)\nb = choose(1..4)\nmust a == 2\n");
  await button(page, "Compare").click();
  await page.getByRole("radio", { name: "Before and after an edit" }).check();
  await program(page).fill("a = choose(1..4)\nmust a == 2\nb = choose(1..4)\n");
  await expect(side(page, "After")).toContainText("of 8 values tried");
  await button(page, "Run").click();
  await expect(side(page, "Before")).toContainText("Finished20 values tried");
  await expect(side(page, "After")).toContainText("Finished8 values tried");
});

test("a comparison says once where the solver stops reading, whichever side it runs", async ({ page }) => {
  await write(page, "a = choose(1..4)\nputs a\nb = choose(1..4)\nmust a == 2\n");
  await button(page, "Compare").click();
  const note = page.getByText("The solver reads as far as line 3");
  await expect(note).toBeVisible();
  await pick(page, "As written", "Propagate");
  await expect(page.locator(".stage-note")).toBeVisible();
  await expect(note).toHaveCount(1);
});

test("a search that would be only a sliver is magnified", async ({ page }) => {
  await page.goto("/#example=zebra&strategy=written&versus=propagate");
  await expect(side(page, "As written")).toContainText("Magnified");
  await expect(side(page, "Propagate").getByRole("img", { name: "Search tree" })).toBeVisible();
  await expect(side(page, "Propagate")).not.toContainText("Magnified");
});
