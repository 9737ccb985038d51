// The page needs a few of the engine's facts before the engine arrives, so it has copies. They must agree.
import { pathToFileURL } from "node:url";
import { strategies } from "../../web/app/workspace";
import type * as Ambler from "../../web/engine/index";
import { mostDisks } from "../../web/hanoi/geometry";
import { expect, root, test } from "./helpers";

let engine: Ambler.Engine;

test.beforeAll(async () => {
  const { createEngine }: typeof Ambler = await import(pathToFileURL(`${root}/dist/engine.js`).href);
  engine = await createEngine();
});
test.afterAll(() => engine.close());

test("the page offers as many disks as the engine takes", async () => {
  expect((await engine.hanoi(mostDisks)).state.pegs?.[0]).toHaveLength(mostDisks);
  await expect(engine.hanoi(mostDisks + 1)).rejects.toMatchObject({ kind: "call" });
});

test("the page offers the strategies that the engine opens and compares", async () => {
  const source = "must choose(1..3) > 1";
  for (const strategy of strategies) {
    const about = await (await engine.open(source, { strategy })).call("about");
    expect(about.strategy).toBe(strategy);
  }
  const { rows } = await engine.call("compare", { source });
  expect(rows.map((row) => row.strategy)).toEqual(strategies);
});
