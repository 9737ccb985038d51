// The logic grid, on a puzzle as the form writes it.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, goTo, narration } from "./page";
import { openLink, solveByHints } from "./puzzles";

test.use({ reducedMotion: "reduce" });

const source = `# The fair
# board: logic

# Gives each item a place of its own.
def category(*items)
  range = 1..items.size
  places = items.to_h { [_1, choose(range)] }
  choose() unless distinct?(places.values)
  places
end

day = { "Monday" => 1, "Tuesday" => 2, "Friday" => 3 }  # Day (ordered)
child = category("Ann", "Bo", "Cy")  # Child
pet = category("dog", "cat", "fish")  # Pet
price = category("$4", "$5", "$7")  # Price

# Clues
must child["Ann"] == pet["dog"]  # Ann has the dog
must child["Bo"] != pet["fish"]  # Bo has no fish
must child["Ann"] < child["Bo"] && child["Bo"] < child["Cy"]  # They came in order
must pet["fish"] == price["$7"]  # The fish cost $7
must price["$4"] == day["Monday"]  # $4 was paid on Monday
`;

const square = (page: Page, name: string) => page.getByRole("gridcell", { name });
const message = (page: Page) => page.locator(".play-message");
const clashes = (page: Page) => page.locator("[role=gridcell][aria-invalid]");

async function tick(page: Page, ...names: string[]) {
  for (const name of names) await square(page, name).click();
}

test("ticks in any blocks solve it", async ({ page }) => {
  await openLink(page, { source, play: true });
  await tick(page, "dog, Ann", "cat, Bo", "fish, Cy", "$4, Ann", "$5, Bo", "$7, Cy", "Monday, Ann", "Tuesday, Bo");
  await expect(page.getByRole("listitem").filter({ hasText: "The fish cost" })).toContainText("Held");
  await expect(message(page)).not.toContainText("Solved");
  await tick(page, "Friday, Cy");
  await expect(message(page)).toContainText("Solved");
});

test("two ticks in a row or column clash, in any block", async ({ page }) => {
  await openLink(page, { source, play: true });
  for (const names of [
    ["$5, Ann", "$7, Ann"],
    ["Tuesday, cat", "Friday, cat"],
  ]) {
    await tick(page, ...names);
    await expect(message(page)).toContainText("cannot stand together");
    await expect(clashes(page)).toHaveCount(2);
    for (const name of names) await expect(square(page, name)).toHaveAttribute("aria-invalid", "true");
    await expectAccessible(page);
    await tick(page, ...names);
    await expect(clashes(page)).toHaveCount(0);
  }
});

test("hints mark the lower blocks, and erase a wrong tick there", async ({ page }) => {
  await openLink(page, { source, play: true });
  await tick(page, "cat, Ann");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("if Ann is with cat, the puzzle cannot be finished");
  await button(page, "Hint").click();
  await expect(square(page, "cat, Ann")).toHaveAccessibleName("cat, Ann");
  await solveByHints(page);
  await expect(square(page, "dog, Ann")).toHaveAccessibleName("dog, Ann: placed");
});

test("“Why not?” works on every square, and speaks of items", async ({ page }) => {
  await openLink(page, { source });
  await tick(page, "cat, Ann");
  const card = page.locator(".board-why");
  await expect(card).toContainText("Why not Ann with cat?By “Ann has the dog”, Ann cannot be with cat.");
  await page.keyboard.press("Escape");
  await tick(page, "Friday, $4");
  await expect(card).toContainText("Why not $4 with Friday?");
  await expect(card).toContainText("$4 cannot be with Friday.");
});

test("a race drawn as a row of houses speaks of no house", async ({ page }) => {
  const race = `# The race
# board: houses
finish = { "1" => 1, "2" => 2, "3" => 3 }  # Finish (ordered)
runner = { "Ann" => choose(1..3), "Bo" => choose(1..3), "Cy" => choose(1..3) }  # Runner
must runner["Ann"] == 2  # Ann came second
must runner["Bo"] < runner["Cy"]  # Bo beat Cy
must distinct?(runner.values)  # No ties
`;
  await openLink(page, { source: race, play: true });
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Ann must be with Finish 2");
});

for (const strategy of ["written", "early", "propagate"]) {
  test(`under ${strategy}, the tree and the narration name days, not places`, async ({ page }) => {
    await openLink(page, { source, strategy });
    await expect(narration(page)).toBeVisible();
    await goTo(page, "Number of values tried", "1");
    await expect(narration(page)).toContainText(/(tries|takes) Monday/);
    await expect(page.locator(".tree-beside")).toContainText("Monday");
    await expect(page.locator(".tree-beside text").filter({ hasText: /^\d$/ })).toHaveCount(0);
  });
}
