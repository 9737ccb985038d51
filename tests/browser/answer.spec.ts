import { expect, expectAccessible, test } from "./helpers";
import { answer, button, program, visit, write } from "./page";
import { openLink, puzzles } from "./puzzles";

test.use({ reducedMotion: "reduce" });

test("the answer stays hidden until the run reaches it, or it is revealed", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await expect(answer(page)).toContainText("Exactly one solution");
  await expect(answer(page)).not.toContainText("baker = 3");
  await button(page, "Reveal").click();
  await expect(answer(page)).toContainText("baker = 3 cooper = 2 fletcher = 4 miller = 5 smith = 1");
  await button(page, "Hide").click();
  await expect(answer(page)).not.toContainText("baker = 3");

  await button(page, "Run").click();
  await expect(answer(page)).toContainText("baker = 3");
  await answer(page).getByText("Every clue is needed").click();
  await expect(answer(page).getByRole("cell")).toHaveText(["120", "2", "4", "6", "4", "7", "5", "8"]);
  await expectAccessible(page);
  await button(page, "Back").click();
  await expect(answer(page)).not.toContainText("baker = 3");
});

test("the explanation follows the text: several solutions, a redundant clue, a conflict", async ({ page }) => {
  const start = "a = choose(1..3)\nb = choose(1..3)\nmust a < b  # a is less\nmust a != b  # They differ\n";
  await write(page, start);
  await expect(answer(page)).toContainText("3 solutions");
  await answer(page).getByText("One clue could be dropped").click();
  await expect(answer(page).getByRole("row", { name: "redundant" })).toContainText("They differ");

  await button(page, "Reveal").click();
  await expect(answer(page)).toContainText("a = 1 b = 2");
  await button(page, "Later answer").click();
  await expect(answer(page).locator("mark")).toHaveText(["3"]);
  await expect(page.locator("[data-board]").getByRole("img")).toHaveAccessibleName("a = 1, b = 3");

  await program(page).fill(`${start}must b == 1  # b is one\n`);
  await expect(answer(page)).toContainText("No solution");
  await expect(answer(page).getByRole("listitem")).toHaveText(["a is less", "b is one"]);
  await button(page, "Run").click();
  await expect(answer(page)).toContainText("no choice found");
  await expectAccessible(page);
});

test("categories are answered with a table", async ({ page }) => {
  await openLink(page, { source: puzzles.logic });
  await button(page, "Reveal").click();
  await expect(answer(page).getByRole("row", { name: "Joaquín" }).getByRole("cell")).toHaveText([
    "Joaquín",
    "relay",
    "kite",
  ]);
});

test("an endless count says “at least”", async ({ page }) => {
  await openLink(page, { source: "n = choose(1..)\nmust n % 7 == 0\n" });
  await expect(answer(page)).toContainText(/At least [\d,]+/);
});

test("a program that is no puzzle shows its output, or its error, in Chinese too", async ({ page }) => {
  await openLink(page, { source: 'puts "<b>你好</b>"\n' }, "&lang=zh");
  await button(page, "揭晓").click();
  await expect(page.getByRole("region", { name: "答案" })).toContainText("<b>你好</b>");

  await openLink(page, { source: "def half(n) = n / 0\n\nhalf(4)\n" }, "&lang=en");
  await button(page, "Run").click();
  await expect(answer(page)).toContainText(/Line 1:.*divided by 0/);
});

test("Reveal says when a program seems never to end", async ({ page }) => {
  await page.clock.install();
  await write(page, "loop do end");
  await button(page, "Reveal").click();
  await expect(answer(page)).toContainText("Working it out");
  await page.clock.fastForward(5000);
  await expect(answer(page)).toContainText("has not ended after 5 seconds");
  await button(page, "Try for 20 seconds").click();
  await expect(answer(page)).toContainText("Working it out");
});

test("“Why not?” names the syntax error that it cannot get past", async ({ page }) => {
  await write(page, "a = choose(1..3)\nmust a > 1");
  await program(page).fill("a = choose(1..3)\nmust a > )");
  await expect(answer(page)).toContainText("cannot start");
  await page.getByRole("gridcell").first().click();
  await expect(page.locator(".board-why")).toContainText("nothing to ask yet. Line 2:");
});
