// What a player has entered, and the changes that taps and hints make to it.
import type { Link, Scene, Spot, Target } from "../boards/scene";
import type { Marks as Entered, Hint, Layout } from "../engine/calls.gen";

export type Marks = Required<Entered>;

export type Tool = "place" | "cross";

export const noMarks: Marks = { placed: [], crossed: [], links: [] };

const isAmong = (spots: readonly Spot[]) => (spot: Spot) =>
  spots.some(({ choice, position }) => choice === spot.choice && position === spot.position);
const joins = (a: number, b: number) => (link: Link) => link.a === a && link.b === b;

function erase(marks: Marks, spots: readonly Spot[], links: readonly Omit<Link, "same">[] = []): Marks {
  const erased = isAmong(spots);
  return {
    placed: marks.placed.filter((spot) => !erased(spot)),
    crossed: marks.crossed.filter((spot) => !erased(spot)),
    links: marks.links.filter((link) => !links.some(({ a, b }) => joins(a, b)(link))),
  };
}

function enter(marks: Marks, { choice, position }: Spot, tool: Tool): Marks {
  const spot = { choice, position };
  const rest = erase(marks, [spot]);
  if (tool === "cross") return { ...rest, crossed: [...rest.crossed, spot] };
  return { ...rest, placed: [...rest.placed.filter((other) => other.choice !== choice), spot] };
}

/** Makes a mark, or takes the same mark away. */
export function toggle(marks: Marks, spot: Spot, tool: Tool): Marks {
  const present = isAmong(tool === "place" ? marks.placed : marks.crossed)(spot);
  return present ? erase(marks, [spot]) : enter(marks, spot, tool);
}

export function toggleLink(marks: Marks, a: number, b: number, tool: Tool): Marks {
  const same = tool === "place";
  const rest = erase(marks, [], [{ a, b }]);
  return marks.links.find(joins(a, b))?.same === same ? rest : { ...rest, links: [...rest.links, { a, b, same }] };
}

export function clear(marks: Marks, { options, pair }: Target): Marks {
  return erase(marks, options, pair && [{ a: pair[0], b: pair[1] }]);
}

export function follow(marks: Marks, hint: Hint): Marks {
  if (hint.move === "erase") return erase(marks, hint.cells, hint.links);
  return hint.cells.reduce((sofar, spot) => enter(sofar, spot, hint.move === "cross" ? "cross" : "place"), marks);
}

export function sceneOf(layout: Layout, marks: Marks, clashes: readonly Spot[]): Scene {
  const cells = layout.choices.map(({ values }, index) => {
    const position = marks.placed.find(({ choice }) => choice === index)?.position ?? -1;
    const struck = marks.crossed
      .filter(({ choice }) => choice === index)
      .map((spot) => ({ position: spot.position, clue: -1 }));
    return { position, value: values[position], struck, failing: isAmong(clashes)({ choice: index, position }) };
  });
  return { cells, mood: "player", links: marks.links };
}
