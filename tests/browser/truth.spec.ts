// The pictures agree with the run: what is clicked is what is shown.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, goTo, narration, pick, program, tab, timeline, visit, write } from "./page";
import { openLink } from "./puzzles";

test.use({ reducedMotion: "reduce" });

const node = (page: Page, name: string | RegExp) => page.getByRole("treeitem", { name });

for (const strategy of ["written", "early", "forward", "propagate"]) {
  test(`a square leads to its failure and a diamond to its solution: ${strategy}`, async ({ page }) => {
    // No solver reads past output, so every strategy meets the failure.
    const source = 'a = choose(1..3)\nb = choose(1..3)\nputs\nmust a * b == 2\nputs "#{a} by #{b}"\n';
    await openLink(page, { source, strategy });
    await button(page, "Run").click();
    await expect(answer(page)).toContainText("1 by 2");
    const solved = await timeline(page).inputValue();
    await node(page, /^b = 1 · Failure/).click();
    await expect(narration(page)).toContainText("fails");
    await expect(page.locator(".tree-failure.tree-current")).toHaveAccessibleName(/^b = 1/);
    await button(page, "Run").click();
    await expect(timeline(page)).toHaveValue(solved);
    await button(page, "Step").click();
    await expect(timeline(page)).not.toHaveValue(solved);
    await node(page, "b = 2 · Solution").click();
    await expect(timeline(page)).toHaveValue(solved);
    await expect(answer(page)).toContainText("1 by 2");
  });
}

test("a row shows its value and what is on offer, on every path", async ({ page }) => {
  await visit(page, "#example=triples");
  await button(page, "Run").click();
  await expect(answer(page)).toContainText("3 4 5");
  await button(page, "Run").click();
  await expect(answer(page)).toContainText("6 8 10");
  const rows = page.locator("g.tone-solution");
  await expect(rows.nth(1)).toHaveText("b123456789");
  await expect(rows.nth(2)).toHaveText("a1234567");
  await expect(rows.locator(".mark-chip-solution")).toHaveText(["10", "8", "6"]);
  await expect(page.getByRole("gridcell", { name: /^b, / })).toHaveCount(9);
  await expect(page.getByRole("gridcell", { name: /^a, / })).toHaveCount(7);
});

test("continuations that closures hold are listed, and a resume shows what it passes", async ({ page }) => {
  const source = `callcc { |k| $again = -> { k.call(42) } }\n$again.call if $done ^= true\n`;
  await openLink(page, { source, view: "continuations" });
  await goTo(page, "Step", "8");
  await expect(page.locator(".saved-holder")).toHaveText("$againleads to 1");
  await expect(page.locator(".saved-name")).toHaveText("k1");
  await page.keyboard.press("]");
  await expect(narration(page)).toContainText("That callcc now gives 42.");
  await expect(page.locator(".frames-restored .frame-returned")).toHaveText("callcc gives 42");
  await expectAccessible(page);
});

test("calls after a backtrack hang from their caller", async ({ page }) => {
  const source = "def twice(n) = 2 * n\ndef pick = twice(choose(1..2))\nmust pick == 4\n";
  await openLink(page, { source, view: "calls" });
  await button(page, "Run").click();
  await expect(node(page, /^pick/)).toHaveAccessibleName("pick · returned 4");
  await expect(node(page, /^twice\(2\)/)).toHaveAttribute("aria-level", "3");
});

test("a generator is paused, not abandoned", async ({ page }) => {
  await visit(page, "#example=generator&view=calls");
  await button(page, "Run").click();
  await expect(node(page, /^take/)).toHaveText([/returned 1/, /returned 4/, /returned 9/]);
  await expect(node(page, /^count/)).toHaveAccessibleName("count · Paused");
});

test("Over, at a step that announces a call, goes to its return", async ({ page }) => {
  await write(page, "def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nfib(6)\n");
  await pick(page, "More", "Next call");
  await expect(narration(page)).toContainText("fib(6) is called");
  await pick(page, "More", "Over this call");
  await expect(narration(page)).toHaveText("fib returns 8.");

  await visit(page, "#example=hanoi&step=2");
  await expect(timeline(page)).toHaveValue("2");
  await pick(page, "More", "Over this call");
  await expect(page.getByRole("heading", { name: "Move 15 of 31" })).toBeVisible();
});

test("Edit it as Ruby opens the function on show, with the same tower", async ({ page }) => {
  await visit(page, "#example=hanoi&disks=3");
  await tab(page, "Program").click();
  const shown = await program(page).innerText();
  await button(page, "Edit it as Ruby").click();
  await expect(program(page)).toContainText("towers(3)");
  expect(await program(page).innerText()).toContain(shown.trim());
  await button(page, "Run").click();
  await expect(page.getByRole("img", { name: /^Peg A/ })).toHaveAccessibleName(/Peg C: 3, 2, 1/);
});
