// Changes and take-backs: their narration, their jumps, and Play by changes.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, litLine, narration, pick, timeline, visit, write } from "./page";

const queens = "#example=queens-by-hand";
const firstTakeBack = /solve\(row=5\) returned false, so line \d+ takes back board\[4\]\[3\]: "Q" → "\."/;
const playBy = (page: Page) => page.getByRole("combobox", { name: "Play moves by" });

test("the jumps and their keys go between changes and take-backs, which a reload keeps", async ({ page }) => {
  await visit(page, queens);
  await button(page, "Next change").click();
  await expect(narration(page)).toContainText('sets board[0][0]: "." → "Q"');
  await button(page, "Next take-back").click();
  await expect(narration(page)).toHaveText(firstTakeBack);
  await expect(litLine(page)).toContainText('board[row][col] = "."');
  await expectAccessible(page);
  const step = await timeline(page).inputValue();
  for (const [key, said] of [
    ["Shift+C", "sets board[4][3]"],
    ["t", "takes back board[4][3]"],
    ["t", "takes back board[3][1]"],
    ["Shift+T", "takes back board[4][3]"],
  ]) {
    await page.keyboard.press(key);
    await expect(narration(page)).toContainText(said);
  }
  await expect(page).toHaveURL(new RegExp(`step=${step}`));
  await page.reload();
  await expect(narration(page)).toHaveText(firstTakeBack);
});

/** Plays until so many new sentences have been said, and gives them. */
async function listen(page: Page, count: number): Promise<string[]> {
  const heard = narration(page).evaluate(
    (element, count) =>
      new Promise<string[]>((resolve) => {
        const sentences = new Set([element.textContent]);
        new MutationObserver(() => {
          if (!/…/.test(element.textContent)) sentences.add(element.textContent);
          if (sentences.size > count) resolve([...sentences].slice(1));
        }).observe(element, { subtree: true, childList: true, characterData: true });
      }),
    count,
  );
  await button(page, "Play").click();
  const sentences = await heard;
  await button(page, "Pause").click();
  return sentences;
}

for (const [where, address] of [
  ["the page", queens],
  ["a figure", `${queens}&embed&panes=data,narration`],
]) {
  test(`in ${where}, Play moves by changes until it is told to move by steps`, async ({ page }) => {
    await visit(page, address);
    await expect(playBy(page)).toHaveValue("changes");
    for (const sentence of await listen(page, 3)) expect(sentence).toMatch(/sets board/);
    await playBy(page).selectOption("steps");
    expect((await listen(page, 3)).join()).toMatch(/runs next/);
  });
}

test("a figure whose author has set a range plays its steps, and by changes still keeps to it", async ({ page }) => {
  await visit(page, `${queens}&embed&panes=data,narration&to=60&speed=50`);
  await expect(playBy(page)).toHaveValue("steps");
  await playBy(page).selectOption("changes");
  await button(page, "Play").click();
  await expect(timeline(page)).toHaveValue("60");
  await expect(button(page, "Play")).toBeVisible();
});

test("a program is offered only what it has a use for", async ({ page }) => {
  await write(page, "squares = []\n20.times { |n| squares << n * n }");
  await expect(button(page, "Next change")).toBeVisible();
  await expect(button(page, "Next take-back")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Program" }).fill("def f(n) = n < 2 ? n : f(n - 1) + f(n - 2)\nf(5)");
  await expect(button(page, "Next change")).toHaveCount(0);
  await expect(playBy(page)).toHaveCount(0);
});

test("a phone has it all in the menu, in Chinese too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `${queens}&lang=zh`);
  await pick(page, "更多", "下一次撤销");
  await expect(narration(page)).toContainText("撤销 board[4][3]");
  await pick(page, "更多", "逐步");
  await button(page, "更多").click();
  await expect(page.getByRole("menu").getByText("每秒 2 步")).toBeVisible();
});
