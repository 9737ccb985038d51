import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible } from "./helpers";
import { button, litLine, pick, program, tab, timeline, visit } from "./page";
import { markup, offered, openShare, test, write } from "./sharing";

test.use({ viewport: { width: 1440, height: 900 } });

const data = (page: Page) => page.getByRole("region", { name: "Data", exact: true });
const picture = (page: Page, name: string) => data(page).getByRole("figure", { name: new RegExp(`^${name}\\b`) });

/** The texts of shapes, in reading order. */
function inOrder(shapes: Locator): Promise<string> {
  return shapes.evaluateAll((all) =>
    all
      .map((shape) => ({ text: shape.textContent, box: shape.getBoundingClientRect() }))
      .sort((a, b) => Math.round((a.box.top + a.box.bottom - b.box.top - b.box.bottom) / 20) || a.box.x - b.box.x)
      .map(({ text }) => text)
      .join(" "),
  );
}

const shows = (within: Locator, selector: string) => expect.poll(() => inOrder(within.locator(selector)));

/** Opens a program at its last step. */
async function finish(page: Page, source: string) {
  await write(page, source);
  await button(page, "Run").click();
}

/** Presses Tab until the keyboard is on a picture's cells, and gives what a screen reader says there. */
async function enter(figure: Locator): Promise<Locator> {
  await figure.getByRole("button", { name: /^Options/ }).press("Tab");
  return figure.locator(":focus");
}

test("queens by hand opens on its board, which keeps its place, and a take-back is dashed", async ({ page }) => {
  await visit(page, "#example=queens-by-hand");
  const board = picture(page, "board");
  await expect(tab(page, "Stack")).toHaveCount(0);
  const room = await board.boundingBox();
  await expect(page.getByRole("region", { name: "Stack" })).toBeVisible();
  await expect(page.getByRole("region", { name: /^Call/ })).toBeVisible();

  await button(page, "Next take-back").click();
  await expect(litLine(page)).toContainText('board[row][col] = "."');
  await shows(board, ".data-tag-active").toBe("col 3 row 4");
  await shows(board, ".data-cell-piece").toBe("Q Q Q Q");
  await shows(board, ".data-cell-gone").toBe("Q");
  expect(await board.boundingBox()).toEqual(room);
  await expectAccessible(page);
});

test("a click or Enter on a cell goes to the step that last wrote it", async ({ page }) => {
  await visit(page, "#example=queens-by-hand&step=2868");
  const board = picture(page, "board");
  await shows(board, ".data-cell-piece").toBe("Q Q Q Q Q Q");
  const cursor = await enter(board);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(cursor).toHaveAccessibleName("board[1][3] = Q. Go to the step that last wrote it");
  await expect(timeline(page)).toHaveValue("2868");
  await page.keyboard.press("Enter");
  await expect(litLine(page)).toContainText('board[row][col] = "Q"');
  await shows(board, ".data-tag-active").toBe("col 3 row 1");

  await board.locator(".data-piece").first().click({ force: true });
  await shows(board, ".data-tag-active").toBe("col 1 row 0");
  await shows(board, ".data-written").toBe("Q");
});

test("a list shows its markers, its bounds and the cell that is read", async ({ page }) => {
  await write(
    page,
    `def find(nums, target, lo, hi)
  mid = (lo + hi) / 2
  return mid if nums[mid] == target
  nums[mid] < target ? find(nums, target, mid + 1, hi) : find(nums, target, lo, mid - 1)
end
find([2, 5, 8, 13, 21, 34, 55, 89], 55, 0, 7)`,
  );
  const nums = picture(page, "nums");
  await timeline(page).fill("9");
  await shows(nums, ".data-read").toBe("34");
  await shows(nums, ".data-faint").toBe("2 5 8 13");
  await shows(nums, ".data-tag").toBe("lo mid hi");
  await expect(data(page)).toContainText("target = 55");
});

test("linked nodes stay in place while their links are reversed", async ({ page }) => {
  await finish(
    page,
    `Node = Struct.new(:value, :rest)
def reverse(node, before)
  return before if node.nil?
  after = node.rest
  node.rest = before
  reverse(after, node)
end
list = Node.new(1, Node.new(2, Node.new(3, nil)))
list = reverse(list, nil)
p list.value`,
  );
  await shows(data(page), ".data-node").toBe("1 2 3");
  const [head, three] = [data(page).locator(".data-tag"), data(page).locator(".data-node", { hasText: "3" })];
  await expect(head).toHaveText("list");
  const left = async (shape: Locator) => (await shape.boundingBox())?.x ?? Number.NaN;
  await expect.poll(async () => Math.abs((await left(head)) - (await left(three)))).toBeLessThan(15);
});

test("rows that are one object say so", async ({ page }) => {
  await finish(page, "grid = [[0] * 3] * 3\ngrid[0][0] = 7\ngrid[1][2] = 5\np grid");
  await shows(picture(page, "grid"), ".data-cell").toBe("7 5 7 5 7 5");
  await expect(picture(page, "grid").locator(".data-sharing")).toHaveText("one object");
});

test("a long list is a window that opens on a click", async ({ page }) => {
  await finish(page, "a = (0...5000).to_a\ndef set(a, i) = i < 3 && (a[i] = 0; set(a, i + 1))\nset(a, 0)");
  const cells = picture(page, "a").locator(".data-cell");
  await expect(cells.first()).toBeVisible();
  const shown = await cells.count();
  await picture(page, "a").getByText("…", { exact: true }).last().click({ force: true });
  await expect(cells).toHaveCount(4 * shown);
  await pick(page, "Options for a", "Show less");
  await expect(cells).toHaveCount(shown);
});

test("pinning and hiding last through a reload, a draft, a link and an embed", async ({ page }) => {
  const names = () => expect(data(page).locator(".data-head > strong"));
  await visit(page, "#example=subsets&step=41");
  await pick(page, "Options for found", "Pin to the top");
  await pick(page, "Options for nums", "Hide");
  await names().toHaveText(["found", "path"]);
  await page.reload();
  await names().toHaveText(["found", "path"]);

  await program(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("# mine");
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await names().toHaveText(["found", "path"]);

  await openShare(page);
  const link = await offered(page, "Link", /#p=/);
  for (const address of [link, `${link}&embed&panes=data`]) {
    await page.goto("about:blank");
    await page.goto(address);
    await names().toHaveText(["found", "path"]);
  }
  await button(page, "Show nums").click();
  await expect(picture(page, "nums")).toBeVisible();
});

test("a picture can be drawn as another kind", async ({ page }) => {
  await visit(page, "#example=queens-by-hand&step=2868");
  await pick(page, /^Options for board/, "List");
  await expect(picture(page, "board").locator(".data-cell")).toHaveCount(36);
  await expect(page).toHaveURL(/pictures=list%3Aboard/);
});

test("users' text stays text in the pane and in its exported picture", async ({ page }) => {
  await finish(
    page,
    `def fill(words, n) = n > 0 && (words << "<b>#{n}"; fill(words, n - 1))\nwords = [%q(${markup})]\nfill(words, 2)`,
  );
  await shows(picture(page, "words"), ".data-cell").toMatch(/^<img src=x.* <b>2 <b>1$/);
  await expect(data(page).locator("img, b")).toHaveCount(0);
  await openShare(page, "Picture");
  await expect(page.getByRole("radio", { name: "Data" })).toBeChecked();
  const saved = page.waitForEvent("download");
  await button(page, "Save SVG").click();
  const svg = await readFile(await (await saved).path(), "utf8");
  expect(svg).toContain("&lt;b&gt;2");
  expect(svg).not.toMatch(/<img|<b>|Options|last wrote/);
});

test("the pane is there only where there is data to draw", async ({ page }) => {
  await visit(page, "#example=fibonacci");
  await expect(tab(page, "Data")).toHaveCount(0);
  await expect(data(page)).toHaveCount(0);
  await visit(page, "#example=queens");
  await expect(page.getByRole("heading", { name: "Eight queens" })).toBeVisible();
  await expect(data(page)).toHaveCount(0);
  await visit(page, "#example=frames&step=112");
  await shows(picture(page, "stack"), ".data-cell").toBe("2 3 A C B 3 1 2 B C A nil 0 1 B A C nil");
});

test("a search through states has its data over its board, and on a phone in front", async ({ page }) => {
  await finish(
    page,
    `small, large = 0, 0
seen = [[0, 0]]
until large == 4
  case choose(:pour, :empty, :fill)
  when :fill then large = 5
  when :empty then small = 0
  when :pour then small, large = [small + large, 3].min, [small + large - 3, 0].max
  end
  must !seen.include?([small, large])
  seen << [small, large]
end`,
  );
  await shows(picture(page, "seen"), ".data-cell").toBe("0 0 0 5 3 2 0 2 2 0 2 5 3 4");
  await expect(data(page)).toContainText("large = 4");
  await expect(page.getByRole("region", { name: "Search tree" })).toBeVisible();

  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto("/#example=maze&step=459&lang=zh");
  const maze = page.getByRole("region", { name: "数据", exact: true }).getByRole("img");
  await expect(maze).toBeInViewport({ ratio: 1 });
  await expect(maze).toHaveAccessibleName(/\p{Script=Han}/u);
  await expectAccessible(page);
});
