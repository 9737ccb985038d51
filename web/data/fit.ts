// Picks a drawing for each picture, and the largest cells with which they all fit.
import type { Picture, PictureKind } from "../engine/calls.gen";
import type { Size } from "../ui";
import { grid } from "./grid";
import { line } from "./line";
import { linked, network } from "./nodes";
import { rows } from "./rows";
import type { Drawer, Drawing } from "./scene";

const drawers: Record<PictureKind, Drawer> = {
  list: line,
  set: line,
  grid,
  table: grid,
  map: rows,
  object: rows,
  linked,
  tree: network,
  graph: network,
};

const smallestUnit = 24;
const units = [46, 42, 38, 34, 32, 30, 28, 26, smallestUnit];
/** These are also in data.css. */
const headHeight = 28;
const gap = { across: 24, down: 10 };
const narrowest = 132;

export interface Fitted {
  picture: Picture;
  drawing: Drawing;
  /** The room that it is given. A larger drawing scrolls within it. */
  box: Size;
  /** The pictures do not all fit, so the pane scrolls to the one that is being changed. */
  isCrowded?: boolean;
}

/** Puts each box in the first line that has room for it. In that order, the browser wraps them alike. */
function pack(fitted: Fitted[], width: number): Fitted[][] {
  const lines: Fitted[][] = [];
  const used = (line: Fitted[]) => line.reduce((sum, { box }) => sum + box.width + gap.across, 0);
  for (const each of fitted) {
    const line = lines.find((line) => used(line) + each.box.width <= width);
    if (line) line.push(each);
    else lines.push([each]);
  }
  return lines;
}

function heightOf(lines: Fitted[][]): number {
  const tallest = (line: Fitted[]) => Math.max(...line.map(({ box }) => box.height));
  return lines.reduce((sum, line) => sum + gap.down + headHeight + tallest(line), -gap.down);
}

export function fit(pictures: Picture[], room: Size): Fitted[] {
  const each = { width: room.width, height: room.height - headHeight };
  const at = (unit: number) =>
    pictures.map((picture) => {
      const drawing = (picture.ragged ? rows : drawers[picture.kind])(picture, unit, each);
      const width = Math.min(Math.max(drawing.width, narrowest), each.width);
      return { picture, drawing, box: { width, height: Math.min(drawing.height, each.height) } };
    });
  for (const unit of units) {
    const lines = pack(at(unit), room.width);
    if (heightOf(lines) <= room.height) return lines.flat();
  }
  return pack(at(smallestUnit), room.width)
    .flat()
    .map((each) => ({ ...each, isCrowded: true }));
}
