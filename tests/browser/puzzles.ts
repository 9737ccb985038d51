// Puzzles that are not in the gallery, one for each board, and the ways to open them.
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { Document } from "../../web/app/workspace";
import type * as Ambler from "../../web/engine/index";
import { expect, root } from "./helpers";

const category = `def category(*items)
  places = items.to_h { |item| [item, choose(1..items.size)] }
  choose() unless distinct?(places.values)
  places
end`;

/** Each has exactly one solution. */
export const puzzles = {
  table: `# Lunch
soup = choose("tomato", "<b>leek</b> & potato", "酸辣汤")
price = choose(1..30)
must soup != "tomato"       # Not tomato again
must soup != "酸辣汤"        # Nothing <i>spicy</i>
must price * price == 529   # The price squared is 529
`,
  floors: `# 谁住几楼？
# board: floors
张伟 = choose(0..2)
欧阳娜娜 = choose(0..2)
bartholomew_featherstonehaugh = choose(0..2)
must distinct?([张伟, 欧阳娜娜, bartholomew_featherstonehaugh])  # 每层一人
must 张伟 > 欧阳娜娜  # 张伟比欧阳娜娜住得高
must bartholomew_featherstonehaugh == 1  # Bartholomew is in the middle
`,
  houses: `# Three cottages
# board: houses
${category}
house = { "1" => 1, "2" => 2, "3" => 3 }  # House (ordered)
door = category("teal", "红色", "white")  # Door
bird = category("great spotted woodpecker", "wren", "owl")  # Bird
must door["teal"] == door["white"] + 2  # The teal door is two right of the white
must bird["wren"] == door["红色"]  # The wren is at the red door
must bird["owl"] < bird["wren"]  # The owl is left of the wren
`,
  logic: `# Sports day
# board: logic
${category}
child = { "Ida" => 1, "Joaquín" => 2, "小明" => 3 }  # Child
race = category("egg and spoon", "sack", "relay")  # Race
prize = category("kite", "yo-yo", "marbles")  # Prize
must race["sack"] == child["Ida"]  # Ida hopped in a sack
must prize["kite"] == race["relay"]  # The relay won the kite
must prize["kite"] != child["小明"]  # 小明 has no kite
must prize["yo-yo"] != race["sack"]  # The sack race won no yo-yo
`,
  queens: `# Five queens
# board: queens
queens = Array.new(5) { choose(0..4) }
must queens[0] == 1 && queens[1] == 3  # The first two are given
must distinct?(queens)  # No two share a column
(0..4).to_a.combination(2) { |a, b| must (queens[a] - queens[b]).abs != b - a }  # No two share a diagonal
`,
  grid: `# Little sudoku
# board: grid
givens = [[1, 0, 0, 4], [0, 4, 1, 0], [2, 0, 4, 0], [0, 3, 0, 1]]
grid = givens.map { |row| row.map { |given| given == 0 ? choose(1..4) : given } }
boxes = grid.each_slice(2).flat_map { |band| band.transpose.each_slice(2).map(&:flatten) }
(grid + grid.transpose).each { |line| must distinct?(line) }  # No line repeats a digit
boxes.each { |box| must distinct?(box) }  # No box repeats a digit
`,
  graph: `# Flower beds
# board: graph
bed = %w[north east south west centre].to_h { |name| [name, choose(:orange, :purple, :teal)] }
must bed["centre"] == :teal  # The centre is teal
must bed["north"] == :orange  # The north is orange
%w[north east south west north].each_cons(2) { |a, b| must bed[a] != bed[b] }  # Neighbours differ
%w[north east south west].each { |name| must bed[name] != bed["centre"] }  # Each differs from the centre
`,
};

/** Opens a document by a link, as a reader would. */
export async function openLink(page: Page, document: Document, suffix = "") {
  const { createEngine }: typeof Ambler = await import(pathToFileURL(`${root}/dist/engine.js`).href);
  const engine = await createEngine();
  const { payload } = await engine.call("encodeLink", document).finally(() => engine.close());
  await page.goto(`/#p=${payload}${suffix}`);
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Presses Hint, waiting each time for the marks to be judged, until the puzzle is solved. */
export async function solveByHints(page: Page) {
  const entries = () => page.getByRole("grid").innerHTML();
  const message = page.locator(".play-message");
  while (!(await message.textContent())?.includes("Solved")) {
    const before = await entries();
    await page.getByRole("button", { name: "Hint" }).dispatchEvent("click");
    await expect.poll(entries, { intervals: [20] }).not.toBe(before);
    await page.locator(".play-clues[aria-busy=false]").waitFor();
  }
}
