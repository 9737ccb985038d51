import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, tab, timeline } from "./page";
import { expectNoSidewaysScroll, openLink } from "./puzzles";
import { openShare } from "./sharing";

test.use({ reducedMotion: "reduce" });

const queens = `def safe?(board, row, col)
  (0...row).all? { |r| c = board[r].index("Q"); c != col && (c - col).abs != row - r }
end
def solve(board, row)
  return true if row == board.size
  board.size.times do |col|
    next unless safe?(board, row, col)
    board[row][col] = "Q"
    return true if solve(board, row + 1)
    board[row][col] = "."
  end
  false
end
solve(Array.new(4) { Array.new(4, ".") }, 0)
`;

const fib = "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\n";

const tree = (page: Page) => page.getByRole("region", { name: "Call tree" });
const labels = (page: Page) => tree(page).locator(".tree-label");

/** In pixels, as it is drawn. */
const smallestType = (page: Page) =>
  tree(page)
    .locator("text")
    .evaluateAll((texts: SVGTextElement[]) =>
      Math.min(...texts.map((text) => Number(text.getAttribute("font-size")) * (text.getScreenCTM()?.a ?? 0))),
    );

test("a take-back is a red dead end in the tree, and a struck write in the stack's table", async ({ page }) => {
  await openLink(page, { source: queens });
  await button(page, "Next take-back").click();
  await expect(page.locator(".call-table tr")).toHaveText([
    /Call\s*row\s*col\s*has written\s*line/,
    /solve\s*0\s*0\s*board\[0\]\[0\]\s*9/,
    /solve\s*1\s*2\s*board\[1\]\[2\] \(taken back\)\s*10/,
  ]);
  await expect(labels(page)).toHaveText(["", "col 0", "col 2"]);
  await expect(tree(page).locator(".calls-rows text")).toHaveText(["row 0", "row 1", "row 2"]);
  await expect(page.locator(".tree-failed")).toHaveAccessibleName(
    "solve(board, 2) · col 2 · returned false · Dead end",
  );
  await expectAccessible(page);

  await button(page, "safe?").press("Enter");
  await expect(page.getByRole("treeitem", { name: "safe?(board, 2, 3) · returned false" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("treeitem", { name: "safe?(board, 2, 3) · returned false" })).toBeVisible();
});

test("repeated calls are lit and counted, and memo hits are marked", async ({ page }) => {
  await openLink(page, { source: `${fib}p fib(4)\n` });
  await button(page, "Run").click();
  await button(page, "4 repeats").click();
  await expect(page.locator(".tree-lit .tree-label")).toHaveText(["n 1", "n 2", "n 1", "n 0"]);
  await expect(page.getByRole("treeitem", { name: "fib(1) · returned 1 · called 3 times" })).toHaveCount(3);

  await openLink(page, { source: "fib = Hash.new { |h, n| h[n] = n < 2 ? n : h[n - 1] + h[n - 2] }\np fib[4]\n" });
  await expect(tree(page).getByRole("button", { name: /repeats/ })).toHaveCount(0);
  await button(page, "Run").click();
  await expect(page.getByRole("treeitem", { name: "From the memo" }).locator(".tree-label")).toHaveText(["n 1", "n 2"]);
  await expect(tree(page).locator(".tree-legend")).toContainText("From the memo");
});

test("the tree and the table are in embeds and in pictures", async ({ page }) => {
  await openLink(page, { source: queens });
  await button(page, "Next take-back").click();
  await expect(labels(page).last()).toHaveText("col 2");
  const step = await timeline(page).inputValue();
  await openShare(page, "Picture");
  for (const [view, words] of [
    ["Call tree", /row 2.*col 2/s],
    ["Stack", /line-through[^>]*>board\[1\]\[2\]/],
  ] as const) {
    await page.getByRole("radio", { name: view }).check();
    const saved = page.waitForEvent("download");
    await button(page, "Save SVG").click();
    expect(await readFile(await (await saved).path(), "utf8")).toMatch(words);
  }
  await page.goto("about:blank");
  await openLink(page, { source: queens }, `&step=${step}&embed&panes=stack,calls`);
  await expect(labels(page)).toHaveText(["", "col 0", "col 2"]);
  await expect(page.locator(".call-taken-back")).toContainText("board[1][2]");
  expect(await smallestType(page)).toBeGreaterThanOrEqual(12);
});

test("a paused call has a key", async ({ page }) => {
  await openLink(page, { source: "def count = loop { Fiber.yield }\nFiber.new { count }.resume\n" });
  await button(page, "Run").click();
  await expect(tree(page).locator(".tree-legend")).toContainText("Paused");
});

test("on a phone a wide tree folds, and keeps the size of its type", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openLink(page, { source: `${fib}p fib(8)\n` }, "&step=190");
  await tab(page, "Call tree").click();
  await expect(page.getByRole("treeitem", { name: /^fib\(7\).*40 calls beneath/ })).toBeInViewport();
  expect(await smallestType(page)).toBeGreaterThanOrEqual(12);
  await expectNoSidewaysScroll(page);
});
