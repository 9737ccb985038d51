import { about, state } from "../app/run";
import { workspace } from "../app/workspace";
import type { HanoiFrame, State } from "../engine/calls.gen";
import { travelTime } from "../transport/player";
import { mostDisks } from "./geometry";
import { Pegs, type Stacks } from "./Pegs";

/** The machine's stack as this step saw it: a frame that has just returned is still on it. */
export function framesOf({ frames, hanoi }: State): HanoiFrame[] {
  return hanoi?.returned ? [...frames, hanoi.returned] : frames;
}

/** The picture before the engine has anything to say: every disk on the first peg. */
export function tower(count: number): Stacks {
  return [Array.from({ length: count > mostDisks ? 0 : count }, (_, level) => count - level), [], []];
}

/** The main run's disks, whether the Hanoi machine or a Ruby program moves them. */
export function RunPegs() {
  const shown = state.value;
  const frame = shown && framesOf(shown).at(-1);
  const roles = frame && ({ [frame.from]: "from", [frame.to]: "to", [frame.via]: "via" } as const);
  const waiting = tower(workspace.subject.value === "hanoi" ? workspace.disks.value : 0);
  // Disks of another run must not fly to their new places.
  return (
    <Pegs
      key={about.value}
      pegs={shown?.pegs ?? waiting}
      move={shown?.move}
      roles={roles}
      duration={travelTime.value}
    />
  );
}
