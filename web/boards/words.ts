// A board in words, for those who cannot see it.
import type { Layout } from "../engine/calls.gen";
import { t } from "./messages";
import { cellOf, keyOf, type Scene, type Target, valueOn } from "./scene";

export function summary(layout: Layout, scene: Scene): string {
  const made = layout.choices.flatMap(({ name }, choice) => {
    const { position, value } = cellOf(scene, choice);
    return position < 0 ? [] : `${name} = ${valueOn(layout, { choice, position }) ?? value}`;
  });
  return made.join(", ") || t.nothingChosen;
}

/** A target's name with what the player has entered there, or with what the answer has. */
export function describe(scene: Scene, { name, options, pair }: Target): string {
  const entries = (pair ? [{ ...pair, label: "" }] : options).flatMap((square) => {
    const isAnswer = "choice" in square && cellOf(scene, square.choice).position === square.position;
    const mark = scene.squares ? scene.squares.get(keyOf(square)) : isAnswer ? { ticked: true } : undefined;
    if (!mark || mark.implied) return [];
    const said = mark.ticked ? t.placed : t.crossed;
    if (options.length > 1) return mark.ticked ? square.label : `${square.label} ${said}`;
    return said;
  });
  return entries.length > 0 ? `${name}: ${entries.join(", ")}` : name;
}
