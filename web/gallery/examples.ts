// The gallery's examples by name. Addresses hold these names, so none may change.
import amb from "../../examples/amb.rb";
import dwelling from "../../examples/dwelling.rb";
import fibonacci from "../../examples/fibonacci.rb";
import fibonacciMemo from "../../examples/fibonacci-memo.rb";
import frames from "../../examples/frames.rb";
import generator from "../../examples/generator.rb";
import hanoiNeighbours from "../../examples/hanoi-neighbours.rb";
import hanoiRecursive from "../../examples/hanoi-recursive.rb";
import hanoiSearch from "../../examples/hanoi-search.rb";
import liars from "../../examples/liars.rb";
import magicSquare from "../../examples/magic-square.rb";
import map from "../../examples/map.rb";
import maze from "../../examples/maze.rb";
import mergeSort from "../../examples/merge-sort.rb";
import queens from "../../examples/queens.rb";
import queensByHand from "../../examples/queens-by-hand.rb";
import sendMore from "../../examples/send-more.rb";
import subsets from "../../examples/subsets.rb";
import sudoku from "../../examples/sudoku.rb";
import triples from "../../examples/triples.rb";
import zebra from "../../examples/zebra.rb";
import type { Document } from "../app/workspace";

/** Puzzles too large to watch as written open under a strategy that finishes them. */
export const exampleGroups = {
  recursion: {
    hanoi: { source: "", disks: 5 },
    "hanoi-recursive": { source: hanoiRecursive },
    "hanoi-neighbours": { source: hanoiNeighbours },
    fibonacci: { source: fibonacci, view: "calls" },
    "fibonacci-memo": { source: fibonacciMemo },
    "merge-sort": { source: mergeSort },
    frames: { source: frames },
    "hanoi-search": { source: hanoiSearch },
  },
  backtracking: {
    "queens-by-hand": { source: queensByHand },
    maze: { source: maze },
    subsets: { source: subsets },
  },
  continuations: {
    generator: { source: generator, view: "continuations" },
    amb: { source: amb, view: "continuations" },
  },
  puzzles: {
    dwelling: { source: dwelling },
    liars: { source: liars, view: "clues", strategy: "early" },
    zebra: { source: zebra, view: "clues", strategy: "propagate" },
    "send-more": { source: sendMore, view: "clues", strategy: "propagate" },
    queens: { source: queens },
    map: { source: map, view: "clues", strategy: "forward" },
    sudoku: { source: sudoku, view: "clues", strategy: "propagate" },
    "magic-square": { source: magicSquare, view: "clues", strategy: "forward" },
    triples: { source: triples },
  },
} satisfies Record<string, Record<string, Document>>;

export type GroupName = keyof typeof exampleGroups;
type ExampleName = { [group in GroupName]: keyof (typeof exampleGroups)[group] }[GroupName];

const examples = new Map<string, Document>(Object.values(exampleGroups).flatMap((group) => Object.entries(group)));

export function isExample(name: string | undefined): name is ExampleName {
  return name !== undefined && examples.has(name);
}

export function exampleDocument(name: string): Document | undefined {
  return examples.get(name);
}
