import { expect, expectAccessible, test } from "./helpers";
import { answer, button, write } from "./page";

test.use({ reducedMotion: "reduce" });

const source = 'puts "first"\nwarn "careful"\nputs "last"\n';

test("standard error is labelled, keeps its place among the output, and rewinds", async ({ page }) => {
  await write(page, source);
  await button(page, "Reveal").click();
  await expect(answer(page).locator("pre")).toHaveText("first stderr careful last");
  await button(page, "Hide").click();
  await button(page, "Run").click();
  await expect(answer(page).locator("pre")).toHaveText("first stderr careful last");
  await expectAccessible(page);

  const output = page.locator(".output pre");
  await button(page, "Back").click();
  await expect(output).toHaveText("first stderr careful");
  await button(page, "Back").click();
  await expect(output).toHaveText("first");
});

test("a solution that only warns still shows its variables", async ({ page }) => {
  await write(page, 'x = choose(1..3)\nmust x == 2\nwarn "found"\n');
  await button(page, "Reveal").click();
  await expect(answer(page).locator(".stderr")).toHaveText("stderr found");
  await expect(answer(page)).toContainText("x = 2");
});
