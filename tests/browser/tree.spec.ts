import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, narration, pick, tab, timeline, visit } from "./page";
import { openLink } from "./puzzles";

test.use({ reducedMotion: "reduce" });

const node = (page: Page, name: string | RegExp) => page.getByRole("treeitem", { name });
const tip = (page: Page) => page.getByRole("treeitem").and(page.locator("[aria-current=true]"));

async function centreOf(locator: Locator) {
  const box = await locator.locator(".tree-hit").boundingBox();
  if (!box) throw new Error("the node is not on show");
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

test("the search tree folds dead branches, opens them again, and goes to a failure", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await button(page, "Run").click();
  await expect(tip(page)).toHaveAccessibleName("smith = 1 · Solution");
  await expect(node(page, "baker = 1 · 625 failures")).toHaveAttribute("aria-expanded", "false");
  await expect(node(page, "Untried")).toHaveCount(2 + 3 + 1 + 0 + 4);
  await expect(page.getByRole("img", { name: "Choice points" })).toHaveAccessibleName(/baker is 3, after 2 tried/);
  await expectAccessible(page);

  const name = await page.locator(".tree-beside").getByText("fletcher").boundingBox();
  const row = await centreOf(node(page, /^fletcher = 4/));
  expect(Math.abs((name?.y ?? 0) - row.y)).toBeLessThan(25);

  await node(page, "miller = 1 · 5 failures").click();
  await expect(node(page, /^smith = 2 · Failure/)).toHaveAccessibleName(/distinct\?/);
  const solved = await timeline(page).inputValue();
  await node(page, /^smith = 2 · Failure/).click();
  await expect(timeline(page)).not.toHaveValue(solved);
  await expect(narration(page)).toContainText("smith");
  await expect(tip(page)).toHaveAccessibleName(/^smith = 2/);
});

test("nodes keep their places while the tree grows and folds beneath them", async ({ page }) => {
  await openLink(page, { source: "a = choose(1..3)\nb = choose(1..3)\nc = choose(1..3)\nmust a + b + c == 4\n" });
  const watched = [node(page, /^a = 1/), node(page, "3 · Untried").last(), node(page, /^b = 1/)];
  await button(page, "Run").click();
  await expect(tip(page)).toHaveAccessibleName("c = 2 · Solution");
  const before = await Promise.all(watched.map(centreOf));
  await button(page, "Run").click();
  await expect(tip(page)).toHaveAccessibleName("c = 1 · Solution");
  expect(await Promise.all(watched.map(centreOf))).toEqual(before);
});

test("a very large search draws only what is unfolded", async ({ page }) => {
  const source = "digits = Array.new(6) { choose(0..9) }\nmust digits.sum == 46 && digits[0] == 1\n";
  await openLink(page, { source });
  await button(page, "Run").click();
  await expect(tip(page)).toHaveAccessibleName(/Solution/);
  await expect(node(page, "100,000 failures")).toBeVisible();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(100);
});

test("the call tree is used by keyboard, and pans, zooms and follows", async ({ page }) => {
  await visit(page, "#example=hanoi&step=94");
  await expect(page.getByRole("treeitem")).toHaveCount(46);
  await page.getByRole("tree", { name: "Call tree" }).focus();
  for (const key of ["Home", "ArrowDown", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("treeitem", { selected: true })).toHaveAccessibleName(
    /hanoi\(4, A, B, C\) · returned 15/,
  );
  await expect(page.getByRole("treeitem")).toHaveCount(25);
  await expect(timeline(page)).toHaveValue("94");
  await page.keyboard.press("Enter");
  await expect(timeline(page)).toHaveValue("2");
  await expectAccessible(page);

  const top = node(page, "hanoi(5");
  const home = await centreOf(top);
  await page.mouse.move(home.x - 150, home.y);
  await page.mouse.down();
  await page.mouse.move(home.x - 100, home.y + 30);
  await page.mouse.up();
  await expect.poll(() => centreOf(top)).toEqual({ x: home.x + 50, y: home.y + 30 });
  await expect(button(page, "Follow the current node")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Zoom out").click();
  await expect.poll(async () => (await centreOf(top)).x).toBeLessThan(home.x + 50);
  await button(page, "Follow the current node").click();
  await expect.poll(() => centreOf(top)).toEqual(home);
});

test("a program's call tree has arguments and results", async ({ page }) => {
  await openLink(page, { source: "def fact(n) = n < 2 ? 1 : n * fact(n - 1)\np fact(4)\n", view: "calls" });
  await button(page, "Run").click();
  await expect(node(page, "fact(3) · returned 6")).toBeVisible();
});

test("the calls of a short run stay where they are first drawn", async ({ page }) => {
  await openLink(page, { source: "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\np fib(3)\n", view: "calls" });
  for (const _ of ["fib(3)", "fib(2)"]) await button(page, "Next call").click();
  const [parent, child] = [node(page, /^fib\(3\)/), node(page, /^fib\(2\)/)];
  await expect.poll(async () => (await centreOf(child)).x < (await centreOf(parent)).x).toBe(true);
  const before = await centreOf(child);
  await button(page, "Run").click();
  await expect(parent).toHaveAccessibleName(/returned 2/);
  expect(await centreOf(child)).toEqual(before);
});

test("a projector with large type still shows the choice points", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, "#example=dwelling&step=300");
  await pick(page, "Settings", "Large, for a projector");
  await expect(button(page, "As written")).toBeVisible();
  await expect(page.locator(".tree-beside").getByText("smith")).toBeInViewport();
});

test.describe("under a finger", () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  const smallest = (hits: Element[]) =>
    Math.round(
      Math.min(...hits.map((hit) => hit.getBoundingClientRect()).flatMap(({ width, height }) => [width, height])),
    );

  test("the nodes of a search are as large as other controls, however many share a row", async ({ page }) => {
    for (const example of ["queens", "dwelling"]) {
      await visit(page, `#example=${example}&strategy=written&step=300`);
      await tab(page, "Tree").tap();
      await expect(tip(page)).toHaveAccessibleName(example === "queens" ? /queens/ : /smith/);
      await expect(tip(page)).toBeInViewport();
      expect(await page.locator(".tree-hit").evaluateAll(smallest)).toBeGreaterThanOrEqual(44);
    }
    await expect(page.locator(".tree-beside").getByText("fletcher")).toBeVisible();
  });

  test("a call takes the room beside it, and crowded ones are magnified before one is selected", async ({ page }) => {
    await visit(page, "#example=hanoi&disks=4&step=46");
    await tab(page, "Call tree").tap();
    const hit = (call: Locator) => call.locator(".tree-hit");
    await expect.poll(() => hit(node(page, "hanoi(4")).evaluateAll(smallest)).toBeGreaterThanOrEqual(44);

    const crowded = page.getByRole("treeitem", { level: 4 }).nth(7);
    const name = await crowded.locator("title").textContent();
    const { x, y } = await centreOf(crowded);
    await page.touchscreen.tap(x, y);
    await expect(button(page, "Follow the current node")).toHaveAttribute("aria-pressed", "false");
    await expect(timeline(page)).toHaveValue("46");
    await page.touchscreen.tap(x, y);
    await expect(timeline(page)).not.toHaveValue("46");
    await expect(page.locator(".tree-told")).toContainText(name?.split(" · ")[0] ?? "");
  });
});

test("on a phone the tree follows a deep search", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openLink(page, { source: "bits = Array.new(40) { choose(0, 1) }\nmust bits.last == 1\n" });
  await tab(page, "Tree").click();
  await page.keyboard.press("r");
  await expect(tip(page)).toHaveAccessibleName("bits[39] = 1 · Solution");
  await expect(tip(page)).toBeInViewport();
});
