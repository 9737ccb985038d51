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
const units = [54, 50, 46, 42, 38, 34, 32, 30, 28, 26, smallestUnit];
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

/** The height of boxes that are set in lines, as the browser will wrap them. */
function heightOf(fitted: Fitted[], width: number): number {
  let [above, tallest, used] = [0, 0, 0];
  for (const { box } of fitted) {
    if (used && used + box.width > width) [above, tallest, used] = [above + tallest + gap.down, 0, 0];
    used += box.width + gap.across;
    tallest = Math.max(tallest, headHeight + box.height);
  }
  return above + tallest;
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
    const fitted = at(unit);
    if (heightOf(fitted, room.width) <= room.height) return fitted;
  }
  return at(smallestUnit).map((each) => ({ ...each, isCrowded: true }));
}
