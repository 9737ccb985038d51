import type { Layout } from "../engine/calls.gen";

/** What a board calls a choice. In a building, a variable's name becomes a person's: baker is Baker. */
export function nameOnBoard({ kind, choices }: Layout, choice: number): string {
  const label = choices[choice]?.label ?? "";
  if (kind !== "floors" || !/^\w+$/.test(label)) return label;
  return label.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replaceAll("_", " ");
}
