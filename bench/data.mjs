// What it costs to keep the data pictures up with Play.
import { server, withBrowser } from "./browser.mjs";
import { attempt, figure, limited, section } from "./timing.mjs";

const playMs = 3000;
const timedSteps = 200;

/** Each is watched from `step`, by when its data is whole. */
const cases = {
  "A 30 × 30 maze": {
    step: 6000,
    source: `def walk(maze, r, c, path)
  return false if r < 0 || c < 0 || r > 29 || c > 29 || maze[r][c] != "."
  maze[r][c] = "o"
  path << [r, c]
  return true if r == 29 && c == 29
  return true if walk(maze, r - 1, c, path) || walk(maze, r, c - 1, path)
  return true if walk(maze, r + 1, c, path) || walk(maze, r, c + 1, path)
  path.pop
  false
end
maze = Array.new(30) { |r| Array.new(30) { |c| (r * 7 + c * c + r * c) % 11 < 2 && r + c > 2 ? "#" : "." } }
walk(maze, 0, 0, [])
`,
  },
  "A tree of 500 nodes": {
    step: 9000,
    source: `Node = Struct.new(:key, :left, :right)
def build(low, high)
  return nil if low > high
  middle = (low + high) / 2
  Node.new(middle, build(low, middle - 1), build(middle + 1, high))
end
def total(node)
  return 0 if node.nil?
  total(node.left) + node.key + total(node.right)
end
root = build(1, 500)
10.times { total(root) }
`,
  },
  "A list of a million": {
    step: 100,
    source: `def search(list, target, low, high)
  return nil if low > high
  middle = (low + high) / 2
  return middle if list[middle] == target
  list[middle] < target ? search(list, target, middle + 1, high) : search(list, target, low, middle - 1)
end
list = (1..1_000_000).to_a
100.times { |i| search(list, i * 9973, 0, list.size - 1) }
`,
  },
};

/** Runs in the page: the mean time of a step with its pictures, and a link to the program. */
async function stepAndAsk({ source, step, count }) {
  const engine = await (await import("/dist/engine.js")).createEngine();
  const stepper = await engine.open(source);
  await stepper.seek(String(step));
  const { pictures } = await stepper.call("data", {});
  if (pictures.length === 0) throw new Error("nothing is drawn");
  const start = performance.now();
  for (let i = 0; i < count; i++) {
    await stepper.step();
    await stepper.call("data", {});
  }
  const ms = (performance.now() - start) / count;
  return { ms, ...(await engine.call("encodeLink", { source, step: String(step), view: "data" })) };
}

/** Runs in the page: plays, and counts the frames, and those of them that show a later step. */
async function countFrames(duration) {
  const timeline = document.querySelector(".timeline input");
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  for (const key of "+++ ") press(key); // 50 a second
  const start = await new Promise(requestAnimationFrame);
  let [frames, moves, now, shown] = [0, 0, start, timeline.value];
  for (; now - start < duration; frames++) {
    now = await new Promise(requestAnimationFrame);
    if (timeline.value !== shown) moves++;
    shown = timeline.value;
  }
  press("Escape");
  return { frames, moves, seconds: (now - start) / 1000 };
}

async function measure(page, { source, step }) {
  await page.goto(`${server.url}drivers/page.html?peer=ambler`);
  const { ms, payload } = await limited(page.evaluate(stepAndAsk, { source, step, count: timedSteps }));
  await page.goto(`${server.url}#p=${payload}`);
  await page.getByRole("region", { name: "Data" }).getByRole("img").first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const { frames, moves, seconds } = await limited(page.evaluate(countFrames, playMs));
  const { metrics } = await devtools.send("Performance.getMetrics");
  const busy = metrics.find(({ name }) => name === "TaskDuration").value;
  return [frames / seconds, moves / seconds, (busy * 1000) / moves, ms];
}

export async function dataTable() {
  const rows = [];
  for (const [name, each] of Object.entries(cases)) {
    const figures = await attempt(name, () => withBrowser((page) => measure(page, each)));
    rows.push([name, ...[figures].flat().map(figure)]);
  }
  const note = `Play at 50 moves a second for ${playMs / 1000} s, with the data, the stack and the call tree in view. The page's time is its thread's CPU time, layout included. The engine's is the mean of ${timedSteps} steps, each with its \`data\` query, through the worker.`;
  const heading = ["Data", "Frames a second", "Moves a second", "Page, ms a move", "Engine, ms a step"];
  return section("Data pictures", note, heading, rows);
}
