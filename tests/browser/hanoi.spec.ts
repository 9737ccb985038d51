// The Hanoi machine, Ruby that moves the same disks, and the game by hand.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, goTo, litLine, narration, tab, timeline, visit, write } from "./page";

const pegs = (page: Page) => page.getByRole("img", { name: /^Peg A/ });
const peg = (page: Page, name: string) => page.getByRole("button", { name: `Peg ${name}` });

test("a step lights its case, frame and register, and the function keeps in step", async ({ page }) => {
  await visit(page, "#example=hanoi&step=94");
  await expect(page.getByRole("heading", { name: "Move 22 of 31" })).toBeVisible();
  await expect(pegs(page)).toHaveAccessibleName("Peg A: 3, 2. Peg B: 4, 1. Peg C: 5");
  await expect(page.locator(".case[aria-current]")).toContainText("1 == 1: move(C, A); ret(1)");
  await expect(page.locator("tbody tr")).toHaveText(["55ACB15–", "24BCA––", "53BAC3–", "42CAB1–", "01CAB––"]);
  await expect(page.getByRole("region", { name: "Return register" })).toContainText("hanoi(1, C, A, B)");
  await expectAccessible(page);

  await tab(page, "Program").click();
  await button(page, "Step").click();
  await expect(litLine(page)).toContainText("c2 = hanoi(n - 1, via, to, from)");
  await expect(page.locator(".case[aria-current]")).toContainText("call(n - 1, via, to, from)");
  await expect(litLine(page)).toHaveAttribute("data-hint", "← n = 5, 3, 2");
  await expectAccessible(page);
});

test("each of the three lessons comes up at its step", async ({ page }) => {
  await visit(page, "#example=hanoi");
  for (const [step, lesson] of [
    ["2", "the caller’s pc"],
    ["10", "one register is enough"],
    ["12", "goes unused"],
  ]) {
    await timeline(page).fill(step);
    await expect(page.locator(".lesson[aria-current]")).toContainText(lesson);
  }
});

test("a disk lifts, crosses and drops, and Back flies it home", async ({ page }) => {
  await visit(page, "#example=hanoi");
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    // Holds each flight, so that it can be looked at however slow the machine is.
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      return animation;
    };
  });
  const disk = page.locator('[data-disk="1"]');
  const flight = () =>
    disk.evaluate((element) => {
      const [animation] = element.getAnimations();
      const duration = Number(animation.effect?.getComputedTiming().duration);
      return [0, 0.5, 0.999].map((part) => {
        animation.currentTime = part * duration;
        return element.getBoundingClientRect().toJSON() as DOMRect;
      });
    });

  await button(page, "Next move").click();
  await expect(pegs(page)).toHaveAccessibleName(/Peg C: 1$/);
  const [start, middle, end] = await flight();
  expect(middle.y).toBeLessThan(Math.min(start.y, end.y));
  expect([start.x < middle.x, middle.x < end.x]).toEqual([true, true]);

  await button(page, "Back").click();
  await expect(pegs(page)).toHaveAccessibleName(/Peg C: empty$/);
  const [from, , home] = await flight();
  expect(from.x).toBeCloseTo(end.x, 0);
  expect(home.x).toBeCloseTo(start.x, 0);
});

test("the Timeline and typed numbers reach all of 64 disks", async ({ page }) => {
  await visit(page, "#example=hanoi");
  await page.getByRole("spinbutton", { name: "Disks" }).fill("64");
  await expect(page.locator("[data-disk]")).toHaveCount(64);
  await timeline(page).press("End");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Move 18,446,744,073,709,551,615 ");
  await timeline(page).press("ArrowLeft");
  await expect(page.getByText("Step 83,010,348,331,692,982,263 of")).toBeVisible();
  await goTo(page, "Move number", "9,223,372,036,854,775,808");
  await expect(narration(page)).toContainText("disk 64 moves from A to C");
  await goTo(page, "Step number", "１２");
  await expect(page.getByText("Step 12 of")).toBeVisible();
});

test("Ruby moves the same disks, and an illegal move is shown at its line", async ({ page }) => {
  await write(page, 'towers(3)\nmove("A", "C")\nmove("A", "C")\n');
  await button(page, "Run").click();
  await expect(pegs(page)).toHaveAccessibleName("Peg A: 3, 2. Peg B: empty. Peg C: 1");
  await expect(page.locator('[data-disk="2"]')).toHaveClass(/pegs-refused/);
  await expect(page.getByRole("alert")).toContainText("larger than disk 1");
  await expect(button(page, "Line 4, column 1")).toBeVisible();
  await expectAccessible(page);
});

test("by hand: drag, keys, a refusal, undo, a hint and finishing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "#example=hanoi");
  await page.getByRole("spinbutton", { name: "Disks" }).fill("2");
  await button(page, "Try by hand").click();
  await peg(page, "A").dragTo(peg(page, "C"));
  await expect(peg(page, "C")).toHaveAccessibleName("Peg C: 1");

  await page.keyboard.type("13");
  await expect(narration(page)).toContainText("Disk 2 cannot go from A to C");
  await expectAccessible(page);
  await page.keyboard.type("12");
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(narration(page)).toContainText("Move disk 1 from C to B");
  await button(page, "Finish from here").click();
  await expect(narration(page)).toHaveText("Finished for you. Your moves: 1. The computer’s: 3.");
});

test("by hand: a disk in hand is put down by Hint, Undo and Start again, and Z undoes", async ({ page }) => {
  await visit(page, "#example=hanoi");
  await button(page, "Try by hand").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("31");
  for (const action of ["Hint", "Undo", "Start again"]) {
    await page.keyboard.type("121");
    await expect(peg(page, "A")).toHaveAttribute("aria-pressed", "true");
    await button(page, action).click();
    await expect(peg(page, "A")).toHaveAttribute("aria-pressed", "false");
    await page.keyboard.press("Shift+Z");
    await expect(peg(page, "B")).toHaveAccessibleName("Peg B: empty");
  }
});

test("Go to takes a comma only between thousands", async ({ page }) => {
  await visit(page, "#example=hanoi");
  await goTo(page, "Step number", "1,5");
  await expect(page.getByRole("alert")).toContainText("Type a whole number");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("Hanoi is won by touch", async ({ page }) => {
    await visit(page, "#example=hanoi");
    await page.getByRole("combobox", { name: "Disks" }).selectOption("3");
    await button(page, "Try by hand").tap();
    for (const name of "AC AB CB AC BA BC AC".replaceAll(" ", "")) await peg(page, name).tap();
    await expect(narration(page)).toHaveText("Solved! Moves: 7, the fewest possible.");
    await expectAccessible(page);
  });
});
