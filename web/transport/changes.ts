// Whether the open run changes data and takes writes back, and so whether Play moves by changes.
import { computed, effect, signal } from "@preact/signals";
import { reportFailure } from "../app/engine";
import { about, session, state } from "../app/run";
import { workspace } from "../app/workspace";
import type { Changes } from "../engine/calls.gen";

export const playUnits = ["changes", "steps"] as const;
export type PlayUnit = (typeof playUnits)[number];

/** In milliseconds: how long the engine may profile a run, and how long Play waits for that. */
const patience = { profile: 3000, play: 500 };
const none: Changes = { any: false, takeBacks: false, play: false };

/** The answer for one text stands until the next has its own, so that controls do not blink while typing. */
export const changes = signal(none);
let profiling: Promise<unknown> | undefined;

effect(() => {
  const stepper = session.stepper.value;
  if (!stepper) {
    changes.value = none;
    return;
  }
  const signal = AbortSignal.timeout(patience.profile);
  profiling = stepper
    .call("changes", undefined, { signal })
    .catch((error) => (signal.aborted ? undefined : reportFailure(error)))
    .then((found) => {
      if (stepper !== session.stepper.peek()) return;
      changes.value = found ?? none;
      profiling = undefined;
    });
});

// The profile sees only the start of a run. A search has jumps of its own.
effect(() => {
  const known = changes.value;
  const change = state.value?.change;
  if (!change || about.value?.searches || about.value?.captures) return;
  const takeBacks = known.takeBacks || change.takeBack;
  if (!known.any || takeBacks !== known.takeBacks) changes.value = { ...known, any: true, takeBacks };
});

const chosen = signal<{ unit: PlayUnit; opening: unknown } | undefined>(undefined);

/** Sets what Play moves by, until something else is opened. */
export function choosePlayUnit(unit: PlayUnit) {
  chosen.value = { unit, opening: workspace.opening.peek() };
}

export const playUnit = computed<PlayUnit>(() => {
  if (!changes.value.any) return "steps";
  if (chosen.value && chosen.value.opening === workspace.opening.value) return chosen.value.unit;
  return changes.value.play ? "changes" : "steps";
});

/** Waits, though not for long, until `playUnit` is settled. */
export async function whenProfiled() {
  if (profiling) await Promise.race([profiling, new Promise((resolve) => setTimeout(resolve, patience.play))]);
}
