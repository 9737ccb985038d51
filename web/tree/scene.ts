// A tree made to fit its view: its layout, its scale, the height of each row, and the room that its parts take.
import { useMemo, useState } from "preact/hooks";
import { clamp } from "../draw/text";
import { isTouch, type Size, touchSize, typeScale } from "../ui";
import type { Shown } from "./callShapes";
import type { Bounds } from "./camera";
import { type Fit, fitCalls } from "./fitting";
import { arrangeCalls, arrangeSearch, blankMemory, type Placed, reachOf } from "./layout";
import type { Style } from "./shapes";

export interface SceneOptions {
  nodes: readonly Shown[];
  /** For a program's calls. */
  fit?: Fit;
  style: Style;
  /** The scale at which it is drawn where it has room; by default, the type's. */
  largest?: number;
  /** In pixels, the distance between rows, given the height of the view. */
  rowHeight: (height: number) => number;
  /** Says whether the reader has unfolded a node. */
  opened: (id: string) => boolean;
}

/** Lengths are the tree's own, which `scale` turns into pixels. */
export interface Scene {
  style: Style;
  size: Size;
  /** In preorder. */
  placed: Placed[];
  /** The current nodes, and the last of them. There is no tip until the tree has been laid out. */
  path: Placed[];
  tip?: Placed;
  scale: number;
  /** The distance between rows. */
  pitch: number;
  /** The x to keep in the middle of the view, unless the tree is too wide for that. */
  centre?: number;
  y: (row: number) => number;
  /** The room that some nodes take, the highest of them first. */
  around: (entries: Placed[]) => Bounds;
}

const smallestFollowed = 0.72;
const margin = 3;

export function useScene(options: SceneOptions, size: Size): Scene {
  const { nodes, fit, style, largest = typeScale.value, rowHeight, opened } = options;
  const [memory] = useState(blankMemory);
  const room = size.width / largest - 8;
  const { placed, reach } = useMemo<{ placed: Placed[]; reach?: typeof memory.reach }>(() => {
    if (size.width === 0) return { placed: [] };
    if (fit) return fitCalls(nodes, fit, room, opened);
    if (style === "brief") return { placed: arrangeCalls(nodes, style, memory), reach: memory.reach };
    return { placed: arrangeSearch(nodes, room, isTouch.value ? touchSize / largest : 0, opened, memory) };
  }, [nodes, fit, style, size.width, largest, isTouch.value]);

  // Hanoi's calls shrink a little to stay whole. Their rows keep their distance, since a stack stands level with them.
  const { left, right } = reach ?? reachOf(placed);
  const scale =
    style === "brief" ? clamp(size.width / (right - left + 2 * margin), smallestFollowed, largest) : largest;
  const isWhole = (right - left) * scale <= size.width;
  // With no end in sight, the root stays in the middle for as long as it can.
  const middle = reach ? (left + right) / 2 : clamp(0, right - room / 2, left + room / 2);
  const centre = style === "search" ? 0 : isWhole ? middle : undefined;
  const pitch = rowHeight(size.height) / scale;
  const y = (row: number) => (style === "search" ? 8 + Math.max(0, row - 0.25) * pitch : (row + 0.5) * pitch);
  const around = (entries: Placed[]): Bounds => ({
    left: entries.reduce((least, entry) => Math.min(least, entry.x - entry.width / 2 - margin), Number.MAX_VALUE),
    right: entries.reduce((most, entry) => Math.max(most, entry.x + entry.width / 2 + margin), -Number.MAX_VALUE),
    top: y(entries[0].row) - (entries[0].parent ? 26 : y(0)),
    bottom: y(entries.reduce((most, entry) => Math.max(most, entry.row), 0)) + (style === "brief" ? 18 : 34),
  });
  const path = placed.filter(({ node }) => node.status === "current");
  return { style, size, placed, path, tip: path.at(-1) ?? placed[0], scale, pitch, centre, y, around };
}
