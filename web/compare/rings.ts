// The geometry of a radial tree. A node's angle comes from its path alone, so the same
// values lie in the same direction whichever strategy tried them, unless that would leave nothing to see.
import type { Outline } from "../engine/calls.gen";

export const radius = 140;

export interface Spoke {
  parent?: Spoke;
  kind: string;
  tried: number;
  depth: number;
  /** Its sector, in turns clockwise from the top. */
  start: number;
  sweep: number;
}

/** A search is too narrow to see if four in five of its nodes lie within this share of the circle. */
const narrowest = 0.03;
const fewestSpread = 500;

const wholeCircle = { depth: 0, start: 0, sweep: 1 };
const fan = { depth: 0, start: -0.35, sweep: 0.7 };

/** `place` gives a node's start and sweep as shares of its parent's sweep. */
function layOut(
  { parents, kinds, tried }: Outline,
  place: (node: number, depth: number) => [number, number],
  root = wholeCircle,
): Spoke[] {
  const spokes: Spoke[] = [];
  for (const node of parents.keys()) {
    const parent: Spoke | undefined = spokes[parents[node]];
    const { depth, start, sweep } = parent ?? root;
    const [from, share] = place(node, depth + 1);
    spokes.push({
      parent,
      kind: kinds[node],
      tried: tried[node],
      depth: depth + 1,
      start: start + from * sweep,
      sweep: share * sweep,
    });
  }
  return spokes;
}

/** Gives each value an equal share of its parent's angle. */
function byValue(outline: Outline): Spoke[] {
  const { indexes, siblings } = outline;
  // Where the number of siblings is unknown, the most seen at that depth stands in for it.
  const most: number[] = [];
  for (const [node, { depth }] of layOut(outline, () => [0, 1]).entries()) {
    most[depth] = Math.max(most[depth] ?? 1, indexes[node] + 1);
  }
  return layOut(outline, (node, depth) => {
    const share = 1 / (siblings[node] > 0 ? siblings[node] : most[depth]);
    return [indexes[node] * share, share];
  });
}

/** Gives each leaf an equal share of a fan. */
function byLeaves(outline: Outline): Spoke[] {
  const { parents } = outline;
  const leaves = new Map<number, number>();
  for (let node = parents.length - 1; node >= 0; node--) {
    leaves.set(parents[node], (leaves.get(parents[node]) ?? 0) + (leaves.get(node) ?? 1));
  }
  const given = new Map<number, number>();
  return layOut(
    outline,
    (node) => {
      const from = given.get(parents[node]) ?? 0;
      const share = (leaves.get(node) ?? 1) / (leaves.get(parents[node]) ?? 1);
      given.set(parents[node], from + share);
      return [from, share];
    },
    fan,
  );
}

export interface Wheel {
  outline: Outline;
  spokes: Spoke[];
  /** The search would have been a sliver, and has been spread into a fan. */
  spread: boolean;
}

export function wheelOf(outline: Outline): Wheel {
  const spokes = byValue(outline);
  const at = (share: number) => spokes[Math.floor(spokes.length * share)].start;
  const spread = spokes.length >= fewestSpread && at(0.9) - at(0.1) < narrowest;
  return { outline, spokes: spread ? byLeaves(outline) : spokes, spread };
}

export function ringRadius(depth: number, rings: number): number {
  return (radius * depth) / rings;
}

/** Where a spoke's direction crosses a ring, its own by default. */
export function pointOf(spoke: Spoke, rings: number, depth = spoke.depth): [x: number, y: number] {
  const angle = 2 * Math.PI * (spoke.start + spoke.sweep / 2);
  const reach = ringRadius(depth, rings);
  const round = (value: number) => Math.round(value * 10) / 10;
  return [round(Math.sin(angle) * reach), round(-Math.cos(angle) * reach)];
}

export function edgeOf(spoke: Spoke, rings: number): string {
  const { parent, depth } = spoke;
  const end = pointOf(spoke, rings);
  if (!parent) return `M0 0L${end}`;
  // A narrow fan's curves could not be told from lines, which are far quicker to paint.
  if (parent.sweep < 0.02) return `M${pointOf(parent, rings)}L${end}`;
  return `M${pointOf(parent, rings)}C${pointOf(parent, rings, depth - 0.5)} ${pointOf(spoke, rings, depth - 0.5)} ${end}`;
}

export function pathTo(spoke: Spoke, rings: number): string {
  const edges: string[] = [];
  for (let along: Spoke | undefined = spoke; along; along = along.parent) edges.push(edgeOf(along, rings));
  return edges.join("");
}

/** How much of its ring a spoke has to itself. */
export function roomOf(spoke: Spoke, rings: number): number {
  return 2 * Math.PI * ringRadius(spoke.depth, rings) * spoke.sweep;
}
