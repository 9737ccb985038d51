// How much of its row answers to a node when it is touched.
import type { Placed } from "./layout";

export interface Reach {
  /** From the node's centre. */
  left: number;
  width: number;
}

/** Widens each node's slot towards `wanted`, into the room that its neighbours leave. */
export function reachesOf(placed: readonly Placed[], wanted: number): ReadonlyMap<Placed, Reach> {
  const ordered = [...placed].sort((a, b) => a.row - b.row || a.x - b.x);
  const spare = (entry: Placed, other: Placed | undefined) =>
    other?.row === entry.row ? Math.max(0, Math.abs(other.x - entry.x) - (other.width + entry.width) / 2) / 2 : wanted;
  return new Map(
    ordered.map((entry, index) => {
      const [before, after] = [spare(entry, ordered[index - 1]), spare(entry, ordered[index + 1])];
      const added = Math.min(Math.max(0, wanted - entry.width), before + after);
      const leftwards = Math.min(before, Math.max(added / 2, added - after));
      return [entry, { left: -entry.width / 2 - leftwards, width: entry.width + added }];
    }),
  );
}
