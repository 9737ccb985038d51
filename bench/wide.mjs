// Times the wide set through the page, the JavaScript API and the terminal.
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../tools/static-server.mjs";
import { server, withBrowser } from "./browser.mjs";
import { attempt, figure, limited, limitMs, median, ratio, section } from "./timing.mjs";
import { wideCases } from "./wide-cases.mjs";
import { pageActions } from "./wide-page.mjs";

export { wideCases };

const runs = 5;
const pageRuns = 3;
const command = join(root, ".tools/ambler");

const plainRun = (engine, source) => async () => {
  const { error, solutions } = await engine.run(source);
  if (error || solutions === 0) throw new Error(error?.message ?? "no solution");
};

async function ambler(args, input) {
  const running = promisify(execFile)(command, args, { timeout: limitMs, maxBuffer: 2 ** 26 });
  running.child.stdin.end(input);
  return (await running).stdout;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const paths = {
  API: ({ api = plainRun }, source, size) =>
    withBrowser(async (page) => {
      await page.goto(`${server.url}drivers/page.html?peer=ambler`);
      const engine = `await (await import("/dist/engine.js")).createEngine()`;
      const prepare = `(async () => { window.work = await (${api})(${engine}, ${JSON.stringify(source)}, ${size}); })()`;
      await limited(page.evaluate(prepare));
      return median(() => limited(page.evaluate(`(${timed})(work)`)), runs);
    }),
  terminal: ({ terminal = ["run"] }, source) => median(() => timed(() => ambler([...terminal, "-"], source)), runs),
  page: async ({ page: action }, source, size) => {
    const link = (await ambler(["link", "-", "--base", server.url], source)).trim();
    return median(() => withBrowser((page) => limited(pageActions[action](page, link, size))), pageRuns);
  },
};

export const widePaths = Object.keys(paths);

const takes = (wideCase, path) => (path === "page" ? wideCase.page : wideCase[path.toLowerCase()] !== false);

export async function wideTable(chosen) {
  execFileSync("go", ["build", "-trimpath", "-o", command, "./cmd/ambler"], { cwd: root });
  const results = [];
  for (const name of chosen(Object.keys(wideCases))) {
    const wideCase = wideCases[name];
    for (const path of chosen(widePaths).filter((path) => takes(wideCase, path))) {
      const at = (size) => attempt(`${name} ${path}`, () => paths[path](wideCase, wideCase.program(size), size));
      results.push({ ...wideCase, path, small: await at(wideCase.size), large: await at(10 * wideCase.size) });
    }
  }
  const rows = results
    .sort((a, b) => b.large - a.large)
    .map(({ what, path, size, small, large }) => [
      what,
      path,
      figure(size),
      figure(small),
      figure(large),
      ratio(large / small),
    ]);
  const note =
    "Times in ms at N and at ten times N, slowest first. Growth past 10x is cost that grows faster than the job.";
  return section(
    "Every feature, small and ten times larger",
    note,
    ["Work", "Through", "N", "At N", "At 10 N", "Growth"],
    rows,
    2,
  );
}
