// What every board is given, and what it gives back.
import type { ComponentChildren } from "preact";
import type { Cell, Choice, ExplainCell, Layout, Strike } from "../engine/calls.gen";
import type { Size } from "../ui";

/** One value of one choice. */
export type Spot = ExplainCell;
/** On a logic grid, that two choices go together. */
export interface Pair {
  a: number;
  b: number;
}
/** A fact that can be marked or asked about. */
export type Square = Spot | Pair;

export function keyOf(square: Square): string {
  if ("choice" in square) return `${square.choice} at ${square.position}`;
  return `${Math.min(square.a, square.b)} with ${Math.max(square.a, square.b)}`;
}

/** A tick or a cross. */
export interface SquareMark {
  ticked: boolean;
  /** It follows from other marks. */
  implied?: boolean;
  clashing?: boolean;
}

/** What changes from one moment to the next. */
export interface Scene {
  cells: readonly Cell[];
  /** A search under way, a solution, or a player's own marks. */
  mood: "search" | "solution" | "player";
  /** A player's marks, by their squares' keys. */
  squares?: ReadonlyMap<string, SquareMark>;
  /** The clue that has just failed. */
  failedClue?: number;
  /** A clue whose strikes stand out. */
  litClue?: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Option extends Spot {
  label: string;
}

/** A place that can be selected. One with several options offers them in a palette. */
export interface Target extends Box {
  name: string;
  options: Option[];
  /** On a logic grid, the two choices that the square relates. It then has no options. */
  pair?: Pair;
  /** The top of the headings that name its column, which are best kept in view with it. */
  heading?: number;
}

export function squaresAt({ pair, options }: Target): Square[] {
  return pair ? [pair] : options;
}

/** The room that a board has, and whether fingers will be entering values on it. */
export interface Room extends Size {
  playing: boolean;
}

/** A board laid out for a room. It may be larger than the room, and then scrolls. */
export interface Drawing extends Size {
  /** The part that never changes. */
  backdrop: ComponentChildren;
  /** It may leave out whatever is not near the part on show. */
  draw: (scene: Scene, near: (box: Box) => boolean) => ComponentChildren;
  /** Row by row. */
  targets: Target[][];
  /** Whether a value is left out of this scene, and so cannot be selected. */
  hides?: (scene: Scene, spot: Spot) => boolean;
}

const blank: Cell = { position: -1 };

export function cellOf(scene: Scene, choice: number): Cell {
  return scene.cells[choice] ?? blank;
}

export function strikeAt(cell: Cell | undefined, position: number): Strike | undefined {
  return cell?.struck?.find((strike) => strike.position === position);
}

export type Tone = "now" | "failing" | "solution";

export function toneOf(scene: Scene, cell: Cell): Tone {
  if (cell.failing) return "failing";
  return scene.mood === "solution" ? "solution" : "now";
}

/** The class of a struck value: lit if this step struck it, or the clue that the reader has picked. */
export function strikeClass(scene: Scene, strike: Strike): string {
  if (scene.mood === "player") return "mark-strike mark-strike-own";
  return strike.fresh || strike.clue === scene.litClue ? "mark-strike mark-strike-lit" : "mark-strike";
}

export function optionsOf(choice: Choice, index: number): Option[] {
  return choice.values.map((label, position) => ({ choice: index, position, label }));
}

/** The option that puts a choice at a slot of the axis, if it can go there. */
export function optionsAt(layout: Layout, choice: number, slot: number): Option[] {
  const position = layout.choices[choice]?.slots.indexOf(slot) ?? -1;
  return position < 0 ? [] : [{ choice, position, label: layout.choices[choice].label }];
}

/** A value as the board calls it: Friday, where the program has place 4. */
export function valueOn({ choices, axis }: Layout, { choice, position }: Spot): string | undefined {
  return axis[choices[choice].slots[position]] ?? choices[choice].values[position];
}

/** Where on the axis a choice stands, if anywhere. */
export function slotOf(layout: Layout, scene: Scene, choice: number): number | undefined {
  return layout.choices[choice]?.slots[cellOf(scene, choice).position];
}
