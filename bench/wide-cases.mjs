// The wide set: every feature, at a size and at ten times that size. A case makes its program from
// the size, and says what to time: by default a plain run, through the API and the terminal.

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

const counting = (n) => `total = 0\n${n}.times do |i|\n  total += i % 7\nend\n`;
const pairs = (n) => `a = choose(1..${n})\nb = choose(1..100)\nmust(a + b == ${n + 100})\n`;
/** n choices, each pinned by a clue about its neighbour. */
const ladder = (n) =>
  `${lines(n, (i) => `x${i} = choose(1..5)`)}\nmust(x0 == 1)\n${lines(n - 1, (i) => `must(x${i + 1} == x${i} % 5 + 1)`)}\n`;
const methods = (n) =>
  `${lines(n, (i) => `def method_${i}(a, b = ${i})\n  [a, b].map { |x| "#{x} of ${i}" }\nend`)}\nmethod_0(1)\n`;

const stepperRun = (engine, source) => async () => {
  const stepper = await engine.open(source);
  if ((await stepper.run()).event !== "solution") throw new Error("no solution");
  stepper.close();
};

/**
 * `api` runs in the browser: it gets the engine, the text and the size, and gives the function to time.
 * `terminal` is the command's arguments, or false. `page` names an action of wide-page.mjs.
 */
export const wideCases = {
  parse: { what: "Parse and compile N methods", size: 300, program: methods, page: "open" },
  "deep-choice": {
    what: "Try 20,000 values under a stack N deep",
    size: 5_000,
    program: (n) =>
      `def down(n) = n == 0 ? must(choose(1..20_000) == 20_000) : down(n - 1)\nputs "start"\ndown(${n})\n`,
  },
  "heap-choice": {
    what: "Try 20,000 values beside a heap of N objects",
    size: 20_000,
    program: (n) =>
      `rows = Array.new(${n}) { |i| [i] }\nputs rows.size\nx = choose(1..20_000)\nrows[x % rows.size] << x\nmust(x == 20_000)\n`,
  },
  output: { what: "Print N lines", size: 50_000, program: (n) => `${n}.times { |i| puts "line #{i}" }\n`, page: "run" },
  choices: { what: "Solve N choices and N clues", size: 100, program: ladder, page: "solve" },
  solutions: {
    what: "Count N solutions that print",
    size: 20_000,
    program: (n) => `a = choose(1..${n / 100})\nb = choose(1..100)\nputs a * b\n`,
    terminal: ["run", "--all"],
    api: (engine, source) => () => engine.run(source, { find: "all" }),
  },
  queue: {
    what: "Pass N items through a queue and a set",
    size: 20_000,
    program: (n) =>
      `seen = Set.new\nqueue = [1]\nuntil queue.empty?\n  x = queue.shift\n  queue.push(2 * x, 2 * x + 1) if x <= ${n} && seen.add?(x)\nend\n`,
  },
  "string-index": {
    what: "Index each of a string's N characters",
    size: 10_000,
    program: (n) => `text = "héllo" * ${n / 5}\n(0...text.size).count { |i| text[i] == "l" }\n`,
  },
  enumerator: {
    what: "Take N values by Enumerator#next",
    size: 10_000,
    program: (n) => `naturals = Enumerator.new { |out| (1..).each { |i| out << i } }\n${n}.times { naturals.next }\n`,
  },
  "run-search": {
    what: "Run a stepper through a search of N values",
    size: 200_000,
    program: (n) => pairs(n / 100),
    terminal: false,
    page: "run",
    api: stepperRun,
  },
  "run-recursion": {
    what: "Run a stepper through a recursion of N calls",
    size: 200_000,
    program: (n) => `def leaves(n) = n == 1 ? 1 : leaves(n / 2) + leaves(n - n / 2)\nleaves(${n / 2})\n`,
    terminal: false,
    page: "run",
    api: stepperRun,
  },
  late: { what: "Open a link to step N", size: 500_000, program: counting, terminal: false, api: false, page: "late" },
  step: {
    what: "Step 100 times, N iterations into a run",
    size: 100_000,
    program: (n) => counting(2 * n),
    terminal: false,
    page: "step",
    api: async (engine, source, n) => {
      const stepper = await engine.open(source);
      await stepper.seek(n);
      return async () => {
        for (let i = 0; i < 100; i++) await stepper.step(1);
      };
    },
  },
  back: {
    what: "Step back once, after N steps",
    size: 5_000_000,
    program: counting,
    terminal: false,
    api: async (engine, source, n) => {
      const stepper = await engine.open(source);
      await stepper.seek(n);
      return () => stepper.back(1);
    },
  },
  "deep-back": {
    what: "Step back once, under a stack N deep",
    size: 9_900,
    program: (n) => `def down(n) = n == 0 ? 100.times { } : down(n - 1)\ndown(${n})\n`,
    terminal: false,
    api: async (engine, source, n) => {
      const stepper = await engine.open(source);
      await stepper.seek(2 * n + 100);
      return () => stepper.back(1);
    },
  },
  seek: {
    what: "Seek anywhere, after N steps",
    size: 5_000_000,
    program: counting,
    terminal: false,
    api: async (engine, source, n) => {
      const stepper = await engine.open(source);
      await stepper.seek(n);
      return () => stepper.seek(Math.floor(Math.random() * n));
    },
  },
  checkpoint: {
    what: "Run and seek halfway, with a heap of N objects",
    size: 20_000,
    program: (n) => `rows = Array.new(${n}) { |i| [i, i.to_s] }\n${counting(10 * n)}`,
    terminal: false,
    api: (engine, source) => async () => {
      const stepper = await engine.open(source);
      await stepper.seek(BigInt((await stepper.run()).step) / 2n);
      stepper.close();
    },
  },
  tree: {
    what: "Unfold a dead branch of a search of 100 N nodes",
    size: 2_000,
    program: pairs,
    terminal: false,
    api: async (engine, source) => {
      const stepper = await engine.open(source);
      await stepper.run();
      const folded = (await stepper.call("tree", { kind: "search" })).nodes.filter((node) => node.folded);
      return () => stepper.call("tree", { kind: "search", unfold: [folded.pop().id] });
    },
  },
  explain: {
    what: "Explain N clues",
    size: 10,
    program: ladder,
    terminal: ["explain"],
    api: (engine, source) => () => engine.call("explain", { source }),
  },
  hint: {
    what: "Give a hint among N clues",
    size: 10,
    program: ladder,
    terminal: false,
    api: (engine, source) => () => engine.call("hint", { source, marks: { placed: [], crossed: [] } }),
  },
  link: {
    what: "Make a link of N methods",
    size: 300,
    program: methods,
    terminal: ["link"],
    api: (engine, source) => () => engine.call("encodeLink", { source }),
  },
  export: {
    what: "Export a board of N choices as SVG",
    size: 10,
    program: ladder,
    terminal: false,
    api: false,
    page: "export",
  },
};
