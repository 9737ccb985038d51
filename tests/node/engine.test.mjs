// The JavaScript API, on the built engine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { createEngine, EngineError } from "ambler";

const engine = await createEngine();
after(() => engine.close());

const pairs = "a = choose(1..3)\nb = choose(1..3)\nmust(a + b == 4)\nputs a\n[a, b]";
const endless = "i = 0\nloop { i += 1 }";

/** Options that abort a call once it has reported progress, and so is surely under way. */
function abortedOnProgress() {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: () => controller.abort() };
}

test("run finds the first solution, all of them, or their number", async () => {
  assert.deepEqual(await engine.run(pairs, { strategy: "written" }), {
    output: "1\n",
    solutions: 1,
    complete: false,
    choices: 4,
    failures: 2,
    value: "[1, 3]",
    variables: { a: "1", b: "3" },
    error: null,
  });
  assert.equal((await engine.run(pairs, { find: "all" })).output, "1\n2\n3\n");
  assert.equal((await engine.run(pairs, { find: "all", limit: 2 })).output, "1\n2\n");
  const { solutions, complete } = await engine.run(pairs, { find: "count" });
  assert.deepEqual({ solutions, complete }, { solutions: 3, complete: true });
});

test("a fault in the program is a result, and a wrong call a rejection", async () => {
  const { output, error } = await engine.run('puts "😀"\n  1 / 0');
  assert.deepEqual([output, error.line], ["😀\n", 2]);
  for (const call of [
    engine.run(undefined),
    engine.run("1", { find: "most" }),
    engine.run("1", { strategy: "luck" }),
    engine.run("1", { limit: "2" }),
    engine.run("1", { limit: () => 2 }),
    engine.hanoi(65),
    engine.hanoi(1.5),
  ].map((call) => call.catch((error) => error))) {
    const error = await call;
    assert.ok(error instanceof EngineError);
    assert.equal(error.kind, "call", error.message);
  }
});

test("a signal stops a run, while other calls go on", async () => {
  const controller = new AbortController();
  const running = engine.run(endless, { signal: controller.signal });
  assert.equal((await engine.run("6 * 7")).value, "42");
  controller.abort();
  await assert.rejects(running, { name: "AbortError" });
  await assert.rejects(engine.run("1", { signal: controller.signal }), { name: "AbortError" });
  await assert.rejects(engine.run(endless, abortedOnProgress()), { name: "AbortError" });
});

test("a stepper's moves happen in order, and equal steps give equal states", async () => {
  const stepper = await engine.open(pairs);
  const states = await Promise.all([stepper.step(5), stepper.step(), stepper.back(), stepper.seek("2")]);
  assert.deepEqual(
    states.map((state) => state.step),
    ["5", "6", "5", "2"],
  );
  assert.deepEqual(states[2], states[0]);
  assert.equal((await stepper.step(Number.POSITIVE_INFINITY)).done, true);
  stepper.close();
  await assert.rejects(stepper.step(), { kind: "closed" });
});

test("a stopped run stays where it got to, and closing stops one too", async () => {
  const stepper = await engine.open(endless);
  await assert.rejects(stepper.run(abortedOnProgress()), { name: "AbortError" });
  const { step } = await stepper.step(0);
  assert.ok(Number(step) > 0);
  assert.equal((await stepper.step(1)).step, String(Number(step) + 1));
  await assert.rejects(stepper.run({ onProgress: () => stepper.close() }), { kind: "closed" });
});

test("Hanoi's steps pass 64 bits", async () => {
  const stepper = await engine.hanoi(64);
  const { done, moves } = await stepper.seek(9n * 2n ** 63n - 8n);
  assert.deepEqual({ done, moves }, { done: true, moves: "18446744073709551615" });
  assert.equal((await stepper.back(2n ** 60n + 1n)).step, String(9n * 2n ** 63n - 2n ** 60n - 9n));
});

test("a dead thread is replaced, and steppers go on from their last step", async () => {
  const spawned = once(process, "worker");
  const mortal = await createEngine();
  const [worker] = await spawned;
  const stepper = await mortal.open(endless);
  await stepper.seek(40);
  await assert.rejects(mortal.run(endless, { onProgress: () => worker.terminate() }), { kind: "crash" });
  assert.equal((await stepper.step(2)).step, "42");

  await assert.rejects(mortal.run(endless, { onProgress: () => mortal.close() }), { kind: "closed" });
  await assert.rejects(mortal.run("1"), { kind: "closed" });
  await assert.rejects(stepper.step(), { kind: "closed" });
});

test("Node waits for a call, and exits without close", () => {
  const script = `
    import { createEngine } from "ambler";
    createEngine().then((engine) => engine.run("(1..300_000).map(&:abs).size")).then((result) => console.log(result.value));`;
  const options = { cwd: import.meta.dirname, encoding: "utf8", timeout: 60_000 };
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options), "300000\n");
});

test("a long output arrives whole, with its streams in order", async () => {
  const wide = "中".repeat(300_000);
  const plain = await engine.run('print "中" * 300_000');
  assert.ok(plain.output === wide);
  assert.deepEqual([plain.stderr, plain.pieces], [undefined, undefined]);

  const mixed = await engine.run('5000.times { print 1; warn 2 }; print "中" * 300_000');
  assert.ok(mixed.output === "1".repeat(5000) + wide);
  assert.equal(mixed.stderr, "2\n".repeat(5000));
  assert.equal(mixed.pieces.length, 10_001);
  assert.ok(mixed.pieces.map((piece) => piece.text).join("") === "12\n".repeat(5000) + wide);
});

test("a long output of a search is the same under every strategy", async () => {
  const source = 'a = choose(1..40)\nmust(a.odd?)\nputs "#{a} " * 30_000';
  const wanted = Array.from({ length: 20 }, (_, i) => `${`${2 * i + 1} `.repeat(30_000)}\n`).join("");
  for (const strategy of ["written", "auto"]) {
    assert.ok((await engine.run(source, { strategy, find: "all" })).output === wanted, strategy);
  }
});
