import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, visit } from "./page";
import { expectNoSidewaysScroll, openLink, puzzles, solveByHints } from "./puzzles";

test.use({ reducedMotion: "reduce" });

const board = (page: Page) => page.locator("[data-board]");
const square = (page: Page, name: string) => page.getByRole("gridcell", { name, exact: true });

const solved: Record<keyof typeof puzzles, { says: RegExp; shows: string }> = {
  table: { says: /soup = <b>leek<\/b> & potato, price = 23/, shows: "<b>leek</b>" },
  floors: { says: /张伟 = 2, 欧阳娜娜 = 0, bartholomew_featherstonehaugh = 1/, shows: "欧阳娜娜" },
  houses: { says: /door\["teal"\] = 3/, shows: "红色" },
  logic: { says: /prize\["kite"\] = (2|Joaquín)/, shows: "Joaquín" },
  queens: { says: /queens\[2\] = 0, queens\[3\] = 2, queens\[4\] = 4/, shows: "01234" },
  grid: { says: /grid\[0\]\[1\] = 2, grid\[0\]\[2\] = 3/, shows: "1441" },
  graph: { says: /bed\["east"\] = purple/, shows: "centre" },
};

for (const [kind, source] of Object.entries(puzzles)) {
  test(`the ${kind} board draws a puzzle of the reader's own, and plays it on a phone`, async ({ page }) => {
    const { says, shows } = solved[kind as keyof typeof puzzles];
    await openLink(page, { source, strategy: "early" });
    await expect(board(page)).toHaveAttribute("data-board", kind);
    await button(page, "Run").click();
    await expect(board(page).getByRole("img")).toHaveAccessibleName(says);
    await expect(board(page)).toContainText(shows);

    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(async () => (await board(page).boundingBox())?.width).toBeLessThanOrEqual(320);
    await expectNoSidewaysScroll(page);

    await button(page, "Solve it yourself").click();
    await solveByHints(page);
    await expect(board(page).getByRole("img")).toHaveAccessibleName(says);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("the values in a failing clue are marked, and no others", async ({ page }) => {
  const source = "# board: floors\nann = choose(1..3)\nbob = choose(1..3)\ncy = choose(1..3)\nmust ann > cy\n";
  await openLink(page, { source });
  await button(page, "Next failure").click();
  await expect(board(page).locator(".tone-failing .mark-name")).toHaveText(["Ann", "Cy"]);
  await expect(page.locator(".board-caption")).toHaveText("1 > 1 is false");
});

test("struck values fade, and the clue that struck them is named", async ({ page }) => {
  await openLink(page, {
    source: "a = choose(2..4)\nb = choose(1..4)\nmust b > a  # b is larger\n",
    strategy: "forward",
  });
  await button(page, "Step").click();
  await expect(board(page).locator(".mark-strike-lit")).toHaveText(["1", "2"]);
  await expect(page.locator(".board-caption")).toHaveText("Struck by: b is larger");
  await button(page, "Back").click();
  await expect(board(page).locator(".mark-strike")).toHaveCount(0);
});

test("a square answers “Why not?”, by pointer and by keyboard", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await square(page, "Baker, 5").click();
  const card = page.getByRole("status").filter({ hasText: "Why not" });
  await expect(card.getByRole("listitem")).toHaveText(["Baker is not on the top floor"]);
  await expectAccessible(page);

  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(card).toContainText("Why not fletcher = 1?");
  await expect(card.getByRole("listitem")).toHaveText(["Fletcher is not on the bottom floor"]);
  await page.keyboard.press("Escape");
  await expect(card).toHaveCount(0);
});

test("a board that does not fit gives way to the table, and says why", async ({ page }) => {
  await openLink(page, { source: "# board: queens\npet = choose(:cat, :dog)\nage = choose(1..1000)\n" });
  await expect(board(page)).toHaveAttribute("data-board", "table");
  await expect(page.locator(".board-fallback")).toContainText("queens");
});

test("long names are whole on a phone, watched and played, and do not overlap", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const names = ["christopher", "anne_marie", "bartholomew", "jo", "maximilian"];
  const floors = `# board: floors\n${names.map((name) => `${name} = choose(1..3)\n`).join("")}must jo > 0\n`;
  const logic = puzzles.logic.replaceAll("marbles", "glass marbles in a bag");
  const houses = puzzles.houses.replace("great spotted woodpecker", "greater woodpecker");
  const faults = (texts: Element[]) =>
    texts.flatMap((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      const overlaps = texts.some((other) => {
        const box = other.getBoundingClientRect();
        return (
          other !== text && box.left < right - 3 && left < box.right - 3 && box.top < middle && middle < box.bottom
        );
      });
      return overlaps || text.textContent?.endsWith("…") ? text.textContent : [];
    });

  for (const [kind, source] of Object.entries({ floors, logic, houses })) {
    await openLink(page, { source, play: true });
    await expect(board(page)).toHaveAttribute("data-board", kind);
    await button(page, "Reveal").click();
    await expect(board(page).locator(".tone-solution").first()).toBeAttached();
    expect(await board(page).locator("text").evaluateAll(faults)).toEqual([]);
  }
  await openLink(page, { source: floors });
  await page.getByRole("tab", { name: "Board" }).press("r");
  await expect(board(page).locator(".tone-solution")).toHaveCount(5);
  await expect(board(page)).toContainText("Bartholomew");
  expect(await board(page).locator("text").evaluateAll(faults)).toEqual([]);
});
