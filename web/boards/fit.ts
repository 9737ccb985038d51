// Picks the board that a layout asks for, and a size for it.
import type { Layout } from "../engine/calls.gen";
import { type Size, typeScale } from "../ui";
import { floors } from "./floors";
import { graph } from "./graph";
import { grid } from "./grid";
import { houses } from "./houses";
import { logic } from "./logic";
import { queens } from "./queens";
import type { Drawing, Room } from "./scene";
import { table } from "./table";

const boards: Record<string, (layout: Layout, room: Room) => Drawing> = { floors, houses, logic, queens, grid, graph };

const shrinks = [1, 0.9, 0.8, 0.7, 0.6];
const scrollbarWidth = 12;

export function boardOf(layout: Layout) {
  return boards[layout.kind] ?? table;
}

export interface Fitted {
  drawing: Drawing;
  scale: number;
}

/** Lays a board out for a box. One that is only watched shrinks somewhat rather than scroll. */
export function fit(layout: Layout, size: Size, playing: boolean): Fitted {
  const board = boardOf(layout);
  const at = (scale: number, spare = 0): Fitted => ({
    drawing: board(layout, { width: (size.width - spare) / scale, height: size.height / scale, playing }),
    scale,
  });
  const fits = ({ drawing, scale }: Fitted) =>
    drawing.width * scale <= size.width + 1 && drawing.height * scale <= size.height + 1;
  for (const shrink of playing || board === table ? [1] : shrinks) {
    const tried = at(typeScale.value * shrink);
    if (fits(tried)) return tried;
  }
  return at(typeScale.value, scrollbarWidth);
}
