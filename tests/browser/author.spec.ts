import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, program, tab, timeline } from "./page";

type Category = [name: string, kind: string, items: string];
type Clue = [kind: string, items: string[], by?: string, difference?: string];

const rows = (page: Page) => page.getByRole("list", { name: "Clues" }).getByRole("listitem");

async function openPuzzleForm(page: Page) {
  await page.goto("/");
  await button(page, "Examples and drafts").click();
  await button(page, "New puzzle").click();
}

async function fillPuzzleForm(page: Page, title: string, categories: Category[]) {
  await openPuzzleForm(page);
  await page.getByLabel("Title").fill(title);
  for (const [index, [name, kind, items]] of categories.entries()) {
    if (index >= 3) await button(page, "Add a category").click();
    const fields = page.getByRole("group", { name: `Category ${index + 1}` });
    await fields.getByLabel("Name").fill(name);
    await fields.getByLabel("Kind").selectOption(kind);
    await fields.getByLabel("Items").fill(items);
  }
}

async function addClues(page: Page, clues: Clue[]) {
  await button(page, "Add a clue").click();
  for (const [index, [kind, items, by, difference]] of clues.entries()) {
    await page.getByLabel("Kind of clue").selectOption({ label: kind });
    for (const [slot, label] of items.entries()) await page.getByLabel(`Item ${"ABCD"[slot]}`).selectOption({ label });
    if (by) await page.getByLabel("Compared by").selectOption({ label: by });
    if (difference) await page.getByLabel("Difference").fill(difference);
    await button(page, "Add").click();
    await expect(page.locator(".clue")).toHaveCount(index + 1);
  }
  await expectAccessible(page);
  await button(page, "Close").click();
}

async function openDwellingClues(page: Page) {
  await page.goto("/#example=dwelling&strategy=written");
  await tab(page, "Clues").click();
  await expect(rows(page)).toHaveCount(8);
}

test("the zebra puzzle is built through the forms", async ({ page }) => {
  await fillPuzzleForm(page, "Zebra", [
    ["House", "Numeric", "1, 2, 3, 4, 5"],
    ["Colour", "Unordered", "red, green, ivory, yellow, blue"],
    ["Owner", "Unordered", "English, Spanish, Ukrainian, Norwegian, Japanese"],
    ["Pet", "Unordered", "dog, snails, fox, horse, zebra"],
    ["Drink", "Unordered", "coffee, tea, milk, juice, water"],
    ["Sport", "Unordered", "tennis, golf, chess, rowing, judo"],
  ]);
  await expectAccessible(page);
  await button(page, "Create the puzzle").click();
  const together = ["English red", "Spanish dog", "coffee green", "Ukrainian tea", "tennis snails", "golf yellow"];
  together.push("milk 3", "Norwegian 1", "rowing juice", "Japanese judo");
  await addClues(page, [
    ...together.map((pair): Clue => ["A is B", pair.split(" ")]),
    ...["chess fox", "golf horse", "Norwegian blue"].map((pair): Clue => ["A is next to B", pair.split(" "), "House"]),
    ["A is exactly N more than B", ["green", "ivory"], "House", "1"],
  ]);
  await expect(answer(page)).toContainText("Exactly one solution");
  await button(page, "Reveal").click();
  await expect(answer(page).getByRole("row", { name: "5 green Japanese zebra coffee judo" })).toBeVisible();
});

test("an ages-and-prices puzzle is built through the forms, and suggestions make it unique", async ({ page }) => {
  await fillPuzzleForm(page, "At the fair", [
    ["Child", "Unordered", "Ann, 小波, <b>Cy</b>"],
    ["Age", "Numeric", "7, 9"],
    ["Price", "Numeric", "$4.50, $5, $6.25"],
  ]);
  await button(page, "Create the puzzle").click();
  await expect(page.getByRole("alert")).toContainText("Child has 3 items but Age has 2");
  await page.getByRole("group", { name: "Category 2" }).getByLabel("Items").fill("7, 9, 12");
  await button(page, "Create the puzzle").click();
  await expect(answer(page)).toContainText("36 solutions");
  await addClues(page, [
    ["A is exactly N more than B", ["Ann", "<b>Cy</b>"], "Age", "3"],
    ["A is exactly N less than B", ["7", "Ann"], "Price", "0.50"],
  ]);
  await expect(rows(page).first()).toContainText("Age: Ann is exactly 3 more than <b>Cy</b>");
  await expect(answer(page)).toContainText("Exactly one solution");

  await rows(page).last().getByRole("switch").click();
  await expect(answer(page)).toContainText("6 solutions");
  await button(page, "Suggest a clue").click();
  const best = page.getByRole("dialog").getByRole("listitem").first();
  await expect(best).toContainText("Leaves 2 solutions");
  await expectAccessible(page);
  await best.getByRole("button").click();
  await expect(best).toContainText("Makes the answer unique");
  await best.getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText("needs no more clues");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a made puzzle's form opens again, and its clues follow a renamed item", async ({ page }) => {
  await fillPuzzleForm(page, "Pets", [
    ["Owner", "Unordered", "Ann, Bo"],
    ["Pet", "Unordered", "cat, dgo"],
  ]);
  await button(page, "Create the puzzle").click();
  await addClues(page, [["A is B", ["Ann", "dgo"]]]);
  await button(page, "Edit the puzzle").click();
  const items = (number: number) => page.getByRole("group", { name: `Category ${number}` }).getByLabel("Items");
  await items(1).fill("Ann, Bo, Cy");
  await items(2).fill("fish, cat, owl");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("mentions dgo");
  await items(2).fill("cat, dog, fish");
  await button(page, "Save").click();
  await expect(rows(page)).toContainText(["Ann goes with dog"]);
  await expect(answer(page)).toContainText("2 solutions");
  await button(page, "Undo").click();
  await expect(rows(page)).toContainText(["Ann goes with dgo"]);
});

test("what is typed into a puzzle's form outlasts a change of layout", async ({ page }) => {
  await fillPuzzleForm(page, "Pets", [
    ["Owner", "Unordered", "Ann, Bo"],
    ["Pet", "Unordered", "cat, dog"],
  ]);
  await button(page, "Create the puzzle").click();
  await button(page, "Edit the puzzle").click();
  await page.getByLabel("Title").fill("Pets and owners");
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(page.locator(".header").getByRole("tab", { includeHidden: true })).toHaveCount(0);
  await expect(page.getByLabel("Title")).toBeFocused();
  await button(page, "Close").click();
  await expect(page.locator(".phone")).toBeVisible();
  await tab(page, "Clues").click();
  await button(page, "Edit the puzzle").click();
  await expect(page.getByLabel("Title")).toHaveValue("Pets and owners");
});

test("a renaming asks about the author's own wordings", async ({ page }) => {
  await fillPuzzleForm(page, "Pets", [
    ["Owner", "Unordered", "小安, Bo,\nCy"],
    ["Pet", "Unordered", "猫，A，fish"],
  ]);
  await button(page, "Create the puzzle").click();
  await addClues(page, [
    ["A is B", ["小安", "猫"]],
    ["A is B", ["Cy", "A"]],
  ]);
  for (const [row, wording] of ["小安养猫", "A book by Cy"].entries()) {
    await button(page, `Clue ${row + 1}`).click();
    await button(page, "Edit").click();
    await page.getByLabel("Wording").fill(wording);
    await button(page, "Save").click();
    await expect(rows(page).nth(row)).toContainText(wording);
  }
  await button(page, "Edit the puzzle").click();
  await page.getByRole("group", { name: "Category 2" }).getByLabel("Items").fill("狗, top, fish");
  await button(page, "Save").click();
  await expect(page.getByLabel("Was “小安养猫”")).toHaveValue("小安养狗");
  await expect(page.getByLabel("Was “A book by Cy”")).toHaveValue("A book by Cy");
  await expectAccessible(page);
  await page.getByLabel("Was “A book by Cy”").fill("Cy's book is on top");
  await button(page, "Save").click();
  await expect(page.locator(".clue-wording")).toContainText(["小安养狗", "Cy's book is on top"]);
});

test("amounts are ranked with their multipliers, and mixed units are refused", async ({ page }) => {
  await fillPuzzleForm(page, "Prizes", [
    ["Winner", "Unordered", "Ann, Bo, Cy"],
    ["Prize", "Numeric", "900 mm, 1 m, 2 m"],
  ]);
  await button(page, "Create the puzzle").click();
  await expect(page.getByRole("alert")).toContainText("900 mm and 1 m are in different units");
  await page.getByRole("group", { name: "Category 2" }).getByLabel("Items").fill("$500, $2k, $1 million");
  await button(page, "Create the puzzle").click();
  await addClues(page, [
    ["A is more than B", ["Ann", "Bo"], "Prize"],
    ["A is exactly N more than B", ["Bo", "Cy"], "Prize", "$1.5k"],
  ]);
  await expect(answer(page)).toContainText("Exactly one solution");
  await button(page, "Reveal").click();
  await expect(answer(page).getByRole("row", { name: "Ann $1 million" })).toBeVisible();
});

test("the clue being edited stays the same clue through undo, redo and edits in the text", async ({ page }) => {
  await openDwellingClues(page);
  const wordings = page.locator(".clue-wording");
  const before = await wordings.allTextContents();
  const selectedRow = () => rows(page).evaluateAll((all) => all.findIndex((row) => row.dataset.selected === "true"));
  await button(page, "Clue 1").click();
  await button(page, "Delete").click();
  await expect(rows(page)).toHaveCount(7);
  await button(page, "Clue 2").click();
  await button(page, "Edit").click();
  await page.getByLabel("Wording").fill("Mine");
  for (const [action, row] of [
    ["Undo", 2],
    ["Redo", 1],
    ["Undo", 2],
  ] as const) {
    await button(page, action).click();
    await expect.poll(selectedRow).toBe(row);
  }
  await button(page, "Reorder clue 1").press("ArrowDown");
  await expect(button(page, "Reorder clue 2")).toBeFocused();
  await button(page, "Reorder clue 2").press("ArrowDown");
  await expect.poll(selectedRow).toBe(1);

  await tab(page, "Program").click();
  await program(page).getByText("Baker is not on the top floor").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\nmust baker > 0  # New");
  await tab(page, "Clues").click();
  await expect.poll(selectedRow).toBe(2);
  await button(page, "Save").click();
  await expect(wordings).toContainText([before[1], "New", "Mine", before[0], ...before.slice(3)]);
});

test("the list counts failures and opens the failing clue to its values", async ({ page }) => {
  await openDwellingClues(page);
  await page.getByRole("button", { name: "Next failure" }).click();
  await expect(rows(page).first()).toContainText("[1, 1, 1, 1, 1]");
  await expect(rows(page).first()).toContainText("1 failures");
  await expectAccessible(page);
});

test("clues are switched, edited and deleted in the same text, with one history", async ({ page }) => {
  await openDwellingClues(page);
  await rows(page).nth(6).getByRole("switch").click();
  await expect(answer(page)).toContainText("5 solutions");

  await button(page, "Clue 2").click();
  await button(page, "Edit").click();
  await page.getByLabel("Wording").fill("Baker lives low");
  await page.getByLabel("Condition").fill("baker = 3");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Did you mean ==");
  await page.getByLabel("Condition").fill("baker < 3");
  await button(page, "Save").click();
  await expect(rows(page).nth(1)).toContainText("Baker lives low");
  await button(page, "Delete").click();
  await expect(rows(page)).toHaveCount(7);

  await tab(page, "Program").click();
  await expect(program(page)).toContainText("# off: must (smith - fletcher).abs != 1");
  await program(page).press("ControlOrMeta+z");
  await expect(program(page)).toContainText(/must baker < 3 +# Baker lives low/);
});

test("clues are reordered by keyboard and by dragging", async ({ page }) => {
  await openDwellingClues(page);
  await button(page, "Reorder clue 1").press("ArrowDown");
  await expect(rows(page).nth(1)).toContainText("different floor");
  await expect(button(page, "Reorder clue 2")).toBeFocused();
  await button(page, "Reorder clue 2").dragTo(button(page, "Reorder clue 5"));
  await expect(rows(page).nth(4)).toContainText("different floor");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(rows(page).nth(1)).toContainText("different floor");
});

test("the editor completes names and built-ins, and the guide is one click away", async ({ page }) => {
  await page.goto("/#example=dwelling");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("Exactly one solution");
  await program(page).press("ControlOrMeta+End");
  await program(page).pressSequentially("dis");
  await page.getByRole("option", { name: /^distinct\?.*repeats/ }).click();
  await program(page).pressSequentially("flet");
  await page.getByRole("option", { name: "fletcher", exact: true }).click();
  await program(page).pressSequentially(".digi");
  await page.getByRole("option", { name: "digits", exact: true }).click();
  await expect(program(page)).toContainText("distinct?(fletcher.digits)");
  await tab(page, "Clues").click();
  await button(page, "How to write a puzzle").click();
  await expect(page.getByRole("dialog")).toContainText("Tries each value in turn");
  await expectAccessible(page);
});

test("a half-filled form survives a reload and a second tab, and is emptied by Create", async ({ page, context }) => {
  await fillPuzzleForm(page, "Pets", [
    ["Owner", "Unordered", "Ann, Bo"],
    ["Age", "Numeric", "7, 9"],
  ]);
  const other = await context.newPage();
  await openPuzzleForm(other);
  await expect(other.getByLabel("Title")).toHaveValue("Pets");
  await other.getByLabel("Title").fill("Another");
  await other.close();
  await openPuzzleForm(page);
  await expect(page.getByLabel("Title")).toHaveValue("Pets");
  await button(page, "Create the puzzle").click();
  await expect(answer(page)).toContainText("2 solutions");
  await button(page, "Examples and drafts").click();
  await button(page, "New puzzle").click();
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("an input method composes undisturbed in a clue's form while the search plays", async ({ page, context }) => {
  await openDwellingClues(page);
  await button(page, "Play").click();
  await button(page, "Clue 2").click();
  await button(page, "Edit").click();
  const wording = page.getByLabel("Wording");
  await wording.fill("");
  const devtools = await context.newCDPSession(page);
  for (const text of ["d", "ding", "ding lou"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await expect(timeline(page)).not.toHaveValue(await timeline(page).inputValue());
    await expect(wording).toHaveValue(text);
  }
  await devtools.send("Input.insertText", { text: "顶楼" });
  await expect(wording).toHaveValue("顶楼");
  await wording.press("Enter");
  await expect(rows(page).nth(1).getByRole("switch")).toHaveAccessibleName("顶楼");
});

test("the pickers offer the elements of an array", async ({ page }) => {
  await page.goto("/#example=queens");
  await expect(answer(page)).toContainText("92 solutions");
  await tab(page, "Clues").click();
  await button(page, "Add a clue").click();
  await page.getByLabel("Item A").selectOption({ label: "queens[3]" });
  await page.getByLabel("Item B").selectOption({ label: "1" });
  await button(page, "Add").click();
  await button(page, "Close").click();
  await expect(rows(page).last()).toContainText("queens[3] == 1");
  await expect(answer(page)).toContainText("18 solutions");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a clue's Save button is in view as soon as its form opens, and when it refuses", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await openDwellingClues(page);
    await button(page, "Clue 3").tap();
    await button(page, "Edit").tap();
    await expect(button(page, "Save")).toBeInViewport({ ratio: 0.99 });
    await page.getByLabel("Condition").fill("baker = 3");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(button(page, "Save")).toBeInViewport({ ratio: 0.99 });
  });

  test("a finger reorders clues", async ({ page, context }) => {
    await openDwellingClues(page);
    const middleOf = async (name: string) => {
      const { x = 0, y = 0, width = 0, height = 0 } = (await button(page, name).boundingBox()) ?? {};
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [from, to] = [await middleOf("Reorder clue 1"), await middleOf("Reorder clue 3")];
    const devtools = await context.newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(rows(page).nth(2)).toContainText("different floor");
  });
});
