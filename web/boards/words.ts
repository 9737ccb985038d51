// A board in words, for those who cannot see it.
import type { Layout } from "../engine/calls.gen";
import { t } from "./messages";
import { cellOf, type Scene, strikeAt, type Target } from "./scene";

export function summary(layout: Layout, scene: Scene): string {
  const made = layout.choices.flatMap((choice, index) => {
    const cell = cellOf(scene, index);
    return cell.position < 0 ? [] : `${choice.name} = ${cell.value}`;
  });
  return made.join(", ") || t.nothingChosen;
}

/** A target's name with what the player has entered there. */
export function describe(scene: Scene, { name, options, pair }: Target): string {
  const link = pair && scene.links?.find(({ a, b }) => a === pair[0] && b === pair[1]);
  if (link) return `${name}: ${link.same ? t.placed : t.crossed}`;
  const placed = options.filter(({ choice, position }) => cellOf(scene, choice).position === position);
  const struck = options.filter(({ choice, position }) => strikeAt(cellOf(scene, choice), position));
  const single = options.length === 1;
  const entries = [
    ...placed.map(({ label }) => (single ? t.placed : label)),
    ...struck.map(({ label }) => (single ? t.crossed : `${label} ${t.crossed}`)),
  ];
  return entries.length > 0 ? `${name}: ${entries.join(", ")}` : name;
}
