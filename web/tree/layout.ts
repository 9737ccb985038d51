// Where the nodes of a tree go. Rows are fixed, so a layout only has to find each node's x.

import { hierarchy, tree } from "d3-hierarchy";
import { clamp } from "../draw/text";
import type { Node } from "../engine/calls.gen";
import type { Shown } from "./callShapes";
import { type Style, slotWidth } from "./shapes";

export interface Placed {
  node: Shown;
  parent?: Placed;
  children: Placed[];
  row: number;
  /** The room that the node needs, and its centre; the root is at 0. */
  width: number;
  x: number;
  /** Slots kept after its children for those likely to come, so that the others need not move. */
  reserved: number;
  /** Its dead children have been left out, to make room. */
  thinned?: boolean;
}

export function isFolded({ node, thinned }: Placed): boolean {
  return node.folded === true || thinned === true || node.kind === "gap";
}

export function canFold({ node, parent, children }: Placed): boolean {
  return children.length > 0 && node.status !== "current" && parent !== undefined;
}

type Opened = (id: string) => boolean;

/** The most children seen at each depth. */
type Broods = Map<number, number>;

/** What earlier layouts of the same run have learnt, so that later ones do not waver. */
interface Memory {
  broods: Broods;
  /** An index in `economies`. */
  economy: number;
  /** How far to each side of the root calls have been placed. */
  reach: { left: number; right: number };
}

export function blankMemory(): Memory {
  return { broods: new Map(), economy: 0, reach: { left: 0, right: 0 } };
}

const familyGap = 8;
const mostReserved = 9;

function link(nodes: readonly Node[], style: Style, broods: Broods): Placed[] {
  const placed: Placed[] = [];
  for (const node of nodes) {
    const parent: Placed | undefined = placed[node.parent];
    const entry = {
      node,
      parent,
      children: [],
      row: parent ? parent.row + 1 : 0,
      width: slotWidth(node, style),
      x: 0,
      reserved: 0,
    };
    parent?.children.push(entry);
    placed.push(entry);
  }
  for (const { node, children } of placed) {
    broods.set(node.depth, clamp(children.length, broods.get(node.depth) ?? 0, mostReserved));
  }
  for (const entry of placed) {
    const growing = style !== "calls" && entry.node.status === "current" && entry.children.at(-1)?.node.siblings === -1;
    if (growing) entry.reserved = Math.max(0, (broods.get(entry.node.depth) ?? 0) - entry.children.length);
  }
  return placed;
}

/** How branches that led to solutions are shown: whole, as bare paths, or folded. Each takes less room. */
const economies = ["whole", "paths", "folded"] as const;

/** Cuts back the finished branches that the reader has not opened, and lists the nodes that are left. */
function economise(placed: Placed[], economy: (typeof economies)[number], opened: Opened) {
  const kept = new Set([placed[0]]);
  for (const entry of placed) {
    if (!kept.has(entry)) continue;
    const { node, parent, children } = entry;
    const spare = economy !== "whole" && parent && node.status === "done" && children.length > 0 && !opened(node.id);
    if (spare && economy === "folded" && !opened(parent.node.id) && !parent.thinned) {
      Object.assign(entry, { children: [], node: { ...node, folded: true } });
    } else if (spare) {
      entry.children = children.filter((child) => child.node.solutions > 0);
      entry.thinned = true;
    }
    for (const child of entry.children) kept.add(child);
  }
  return placed.filter((entry) => kept.has(entry));
}

function widestRow(placed: Placed[]): number {
  const widths: number[] = [];
  for (const { row, width } of placed) widths[row] = (widths[row] ?? 0) + width;
  return Math.max(0, ...widths);
}

/**
 * Lays a search out from the top, each family under its parent and each row kept within the
 * width if it can be. Nothing depends on the rows below it, so growing and folding move no ancestor.
 */
function layInRows(root: Placed, width: number) {
  for (let row = [root]; row.length > 0; ) {
    layRow(
      row.filter((parent) => parent.children.length > 0),
      width,
    );
    row = row.flatMap((parent) => parent.children);
    turnTo(row, width);
  }
}

function layRow(parents: Placed[], width: number) {
  const spans = parents.map(({ children, reserved }) =>
    children.reduce((sum, child) => sum + child.width, reserved * children[0].width + familyGap),
  );
  let remaining = spans.reduce((sum, span) => sum + span, 0);
  // A family whose parent is already out of view stays with it.
  const reaches = parents.map(({ x }, index) => (Math.abs(x) > width / 2 ? Math.abs(x) + spans[index] / 2 : 0));
  const bound = Math.max((width + familyGap) / 2, remaining / 2, ...reaches);
  let edge = -bound;
  for (const [index, parent] of parents.entries()) {
    edge = clamp(parent.x - spans[index] / 2, edge, bound - remaining);
    let left = edge + familyGap / 2;
    for (const child of parent.children) {
      child.x = left + child.width / 2;
      left += child.width;
    }
    edge += spans[index];
    remaining -= spans[index];
  }
}

/** Turns a row that is too wide, a page at a time, until its current node is in view. */
function turnTo(row: Placed[], width: number) {
  const current = row.find(({ node }) => node.status === "current");
  if (!current || Math.abs(current.x) + current.width / 2 <= width / 2 + 1) return;
  const page = width * 0.6;
  const [first, last] = [row[0], row[row.length - 1]];
  const [least, most] = [first.x - first.width / 2 + width / 2, last.x + last.width / 2 - width / 2];
  const shift = clamp(Math.round(current.x / page) * page, Math.min(least, most), Math.max(least, most));
  for (const entry of row) entry.x -= shift;
}

/** Lays calls out as a tidy tree, in which every subtree keeps its shape. */
function layTidily(root: Placed) {
  const phantoms = (parent: Placed) =>
    Array.from({ length: parent.reserved }, () => ({ ...parent.children[0], children: [], reserved: 0 }));
  const shaped = tree<Placed>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + (a.parent === b.parent ? 0 : 6))(
    hierarchy(root, (parent) => [...parent.children, ...phantoms(parent)]),
  );
  for (const { data, x } of shaped.descendants()) data.x = x;
}

/** How far some nodes stand to each side of the root. */
export function reachOf(placed: Iterable<Placed>, least = { left: 0, right: 0 }) {
  let { left, right } = least;
  for (const { x, width } of placed) [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
  return { left, right };
}

/** Calls take the places foreseen for them, if they are given. */
export function arrangeCalls(
  nodes: readonly Shown[],
  style: Style,
  memory: Memory,
  places?: ReadonlyMap<string, Placed>,
) {
  if (nodes.length === 0) return [];
  const placed = link(nodes, style, memory.broods);
  if (places) for (const entry of placed) entry.x = places.get(entry.node.id)?.x ?? 0;
  else layTidily(placed[0]);
  memory.reach = reachOf(placed, nodes.length === 1 ? undefined : memory.reach);
  return placed;
}

/** Each node is given at least `least` of width, even if its row must then turn like a page. */
export function arrangeSearch(nodes: readonly Node[], width: number, least: number, opened: Opened, memory: Memory) {
  if (nodes.length === 0) return [];
  if (nodes[0].solutions === 0) memory.economy = 0;
  for (; ; memory.economy++) {
    const linked = link(nodes, "search", memory.broods);
    for (const entry of linked) entry.width = Math.max(entry.width, least);
    const placed = economise(linked, economies[memory.economy], opened);
    if (widestRow(placed) <= width || memory.economy === economies.length - 1) {
      layInRows(placed[0], width);
      return placed;
    }
  }
}
