// What a player has entered, and the changes that taps and hints make to it.
import { keyOf, type Scene, type Square, type SquareMark } from "../boards/scene";
import type { Marks as Entered, Hint, Layout, Position } from "../engine/calls.gen";

export type Marks = Required<Entered>;

export type Tool = "place" | "cross";

export const noMarks: Marks = { placed: [], crossed: [], links: [] };

/** Says of each marked square, by its key, whether it is ticked. */
function ticksOf({ placed, crossed, links = [] }: Entered): Map<string, boolean> {
  return new Map([
    ...placed.map((spot) => [keyOf(spot), true] as const),
    ...crossed.map((spot) => [keyOf(spot), false] as const),
    ...links.map((link) => [keyOf(link), link.same] as const),
  ]);
}

export function erase(marks: Marks, squares: readonly Square[]): Marks {
  const erased = new Set(squares.map(keyOf));
  const stays = (square: Square) => !erased.has(keyOf(square));
  return { placed: marks.placed.filter(stays), crossed: marks.crossed.filter(stays), links: marks.links.filter(stays) };
}

function enter(marks: Marks, square: Square, tool: Tool): Marks {
  const rest = erase(marks, [square]);
  if ("a" in square) return { ...rest, links: [...rest.links, { a: square.a, b: square.b, same: tool === "place" }] };
  const list = tool === "place" ? "placed" : "crossed";
  return { ...rest, [list]: [...rest[list], { choice: square.choice, position: square.position }] };
}

/** Makes a mark, or takes the same mark away. A second value moves a choice, except on a logic grid, where it clashes. */
export function toggle(layout: Layout, marks: Marks, square: Square, tool: Tool): Marks {
  if (ticksOf(marks).get(keyOf(square)) === (tool === "place")) return erase(marks, [square]);
  const moves = tool === "place" && layout.kind !== "logic" && "choice" in square;
  const left = moves ? marks.placed.filter(({ choice }) => choice === square.choice) : [];
  return enter(erase(marks, left), square, tool);
}

export function squaresOf(hint: Hint): Square[] {
  return [...hint.cells, ...hint.links];
}

export function follow(marks: Marks, hint: Hint): Marks {
  if (hint.move === "erase") return erase(marks, squaresOf(hint));
  const tool = hint.move === "cross" ? "cross" : "place";
  return squaresOf(hint).reduce((sofar, square) => enter(sofar, square, tool), marks);
}

export function sceneOf(layout: Layout, marks: Marks, judged: Position | undefined): Scene {
  const clashes = new Set([...(judged?.clashes ?? []), ...(judged?.clashingLinks ?? [])].map(keyOf));
  const cells = layout.choices.map(({ values }, index) => {
    const position = marks.placed.find(({ choice }) => choice === index)?.position ?? -1;
    const struck = marks.crossed
      .filter(({ choice }) => choice === index)
      .map((spot) => ({ position: spot.position, clue: -1 }));
    return { position, value: values[position], struck, failing: clashes.has(keyOf({ choice: index, position })) };
  });
  const squares = new Map<string, SquareMark>();
  for (const [key, ticked] of ticksOf(judged?.implied ?? noMarks)) squares.set(key, { ticked, implied: true });
  for (const [key, ticked] of ticksOf(marks)) squares.set(key, { ticked, clashing: clashes.has(key) });
  return { cells, mood: "player", squares };
}
