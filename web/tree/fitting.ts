// Fits a program's calls into a width without shrinking their type: by shorter labels, and by cutting back finished branches.

import { clamp } from "../draw/text";
import { callSlot, type Shown } from "./callShapes";
import { arrangeCalls, blankMemory, type Placed, reachOf } from "./layout";

/** How a tree is to be drawn all through a run, as far as that can be foreseen. */
export interface Fit {
  /** The labels leave out the variables' names. */
  brief: boolean;
  /** Where each call will be at the end, if they all fit. */
  places?: ReadonlyMap<string, Placed>;
}

const widestSpread = 1.8;

const worded = (nodes: readonly Shown[], brief: boolean) =>
  brief ? nodes.map((node) => ({ ...node, label: node.brief ?? (node.kind === "call" ? "" : node.label) })) : nodes;

const tidy = (nodes: readonly Shown[]) => arrangeCalls(nodes, "calls", blankMemory());

function spanOf(placed: Iterable<Placed>): number {
  const { left, right } = reachOf(placed);
  return right - left;
}

/** No folding makes a tree narrower than its widest family. */
function widestFamily(nodes: readonly Shown[]): number {
  const widths = new Map<number, number>();
  for (const node of nodes) widths.set(node.parent, (widths.get(node.parent) ?? 0) + callSlot(node));
  return Math.max(0, ...widths.values());
}

/** `isLast` says that the nodes are the tree as it will end. */
export function fitOf(nodes: readonly Shown[], isLast: boolean, width: number): Fit {
  const isCrowded = widestFamily(nodes) > width;
  // Dead ends can be folded away with little lost, so a search keeps its names if it can.
  const mayShorten = isCrowded || !nodes.some(({ outcome }) => outcome === "dead");
  for (const brief of isLast && nodes.length > 0 ? [false, mayShorten] : []) {
    const placed = tidy(worded(nodes, brief));
    const spread = width / spanOf(placed);
    if (spread < 1) continue;
    for (const entry of placed) entry.x *= clamp(spread * 0.92, 1, widestSpread);
    return { brief, places: new Map(placed.map((entry) => [entry.node.id, entry])) };
  }
  return { brief: isCrowded || (mayShorten && isLast && !nodes.some(({ row }) => row)) };
}

/** A way to make room: to fold the branch at an index, or to leave it out altogether. */
interface Cut {
  index: number;
  how: "fold" | "omit";
}

const gapId = (parent: Shown) => `${parent.id}+`;

function withCuts(nodes: readonly Shown[], cuts: readonly Cut[]): Shown[] {
  const made = new Map(cuts.map(({ index, how }) => [index, how]));
  const kept: Shown[] = [];
  const places = new Map([[-1, -1]]);
  for (const [index, node] of nodes.entries()) {
    const parent = places.get(node.parent);
    if (parent === undefined || made.has(node.parent)) continue;
    const last = kept.at(-1);
    const count = node.kind === "gap" ? node.size : 1;
    if (made.get(index) !== "omit") {
      places.set(index, kept.length);
      kept.push({ ...node, parent, folded: node.folded || made.has(index) });
    } else if (last?.id === gapId(kept[parent])) {
      last.size += count;
    } else {
      const { depth, siblings, clue, failures, solutions } = node;
      const place = { parent, depth, index: node.index, siblings, clue, failures, solutions };
      kept.push({
        ...place,
        id: gapId(kept[parent]),
        kind: "gap",
        status: "done",
        step: "",
        label: "",
        title: "",
        size: count,
      });
    }
  }
  return kept;
}

/** Finished branches give way oldest first, and a call's last never does. All fold before any is left out. */
function cutsOf(nodes: readonly Shown[], opened: (id: string) => boolean): Cut[] {
  const lastChild = new Map(nodes.map(({ parent }, index) => [parent, index]));
  const [folds, omissions]: Cut[][] = [[], []];
  // Nothing is cut beneath a branch that is itself cut or opened, nor left out after a sibling that stays.
  const [covered, settled] = [new Set<number>(), new Set<number>()];
  for (const [index, { id, parent, status, size }] of nodes.entries()) {
    const isSpare = status !== "current" && lastChild.get(parent) !== index && !covered.has(parent) && !opened(id);
    if (isSpare || covered.has(parent) || opened(id)) covered.add(index);
    if (isSpare && size > 1 && lastChild.has(index)) folds.push({ index, how: "fold" });
    if (isSpare && !settled.has(parent) && !opened(gapId(nodes[parent]))) omissions.push({ index, how: "omit" });
    else settled.add(parent);
  }
  // The widest families give way first.
  const onwards = new Map<number, number>();
  const fromHere: number[] = [];
  for (const [index, node] of [...nodes.entries()].reverse()) {
    fromHere[index] = (onwards.get(node.parent) ?? 0) + callSlot(node);
    onwards.set(node.parent, fromHere[index]);
  }
  return [...folds, ...omissions.sort((a, b) => fromHere[b.index] - fromHere[a.index])];
}

export function fitCalls(given: readonly Shown[], fit: Fit, width: number, opened: (id: string) => boolean) {
  const nodes = worded(given, fit.brief);
  const { places } = fit;
  if (places && nodes.every(({ id }) => places.has(id))) {
    return { placed: arrangeCalls(nodes, "calls", blankMemory(), places), reach: reachOf(places.values()) };
  }
  const cuts = cutsOf(nodes, opened);
  const cutting = (count: number) => tidy(withCuts(nodes, cuts.slice(0, count)));
  const overhang = (count: number) => spanOf(cutting(count)) - width;
  // A path that is too wide by itself is followed by the camera, and is no reason to leave anything out.
  let [few, enough] = [
    0,
    overhang(cuts.length) > width / 2 ? cuts.filter(({ how }) => how === "fold").length : cuts.length,
  ];
  while (few < enough) {
    const middle = (few + enough) >> 1;
    if (overhang(middle) <= 0) enough = middle;
    else few = middle + 1;
  }
  return { placed: cutting(enough) };
}
