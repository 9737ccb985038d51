// Fits a program's calls into a width without shrinking their type: by shorter labels, and by folding finished branches.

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

function withFolded(nodes: readonly Shown[], folded: ReadonlySet<number>): Shown[] {
  const kept: Shown[] = [];
  const places = new Map([[-1, -1]]);
  for (const [index, node] of nodes.entries()) {
    const parent = places.get(node.parent);
    if (parent === undefined || folded.has(node.parent)) continue;
    places.set(index, kept.length);
    kept.push({ ...node, parent, folded: node.folded || folded.has(index) });
  }
  return kept;
}

/** The finished branches in the order in which they give way: the oldest first, and never a call's last. */
function foldable(nodes: readonly Shown[], opened: (id: string) => boolean): number[] {
  const lastChild = new Map(nodes.map(({ parent }, index) => [parent, index]));
  const covered = new Set<number>();
  return [...nodes.entries()].flatMap(([index, { id, parent, status, size }]) => {
    const folds =
      status !== "current" && size > 1 && lastChild.has(index) && lastChild.get(parent) !== index && !opened(id);
    if (folds || covered.has(parent) || opened(id)) covered.add(index);
    return folds && !covered.has(parent) ? [index] : [];
  });
}

export function fitCalls(given: readonly Shown[], fit: Fit, width: number, opened: (id: string) => boolean) {
  const nodes = worded(given, fit.brief);
  const { places } = fit;
  if (places && nodes.every(({ id }) => places.has(id))) {
    return { placed: arrangeCalls(nodes, "calls", blankMemory(), places), reach: reachOf(places.values()) };
  }
  const order = foldable(nodes, opened);
  const folding = (count: number) => tidy(withFolded(nodes, new Set(order.slice(0, count))));
  // The fewest folds that are enough.
  let [few, enough] = [0, order.length];
  while (few < enough) {
    const middle = (few + enough) >> 1;
    if (spanOf(folding(middle)) <= width) enough = middle;
    else few = middle + 1;
  }
  return { placed: folding(enough) };
}
