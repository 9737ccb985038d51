// What the transport drives: the main run, or something that stands in for it, such as a comparison.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { dottedLines } from "../app/breakpoints";
import { session, state } from "../app/run";
import { workspace } from "../app/workspace";
import type { Target } from "../engine/calls.gen";
import { playUnit } from "./changes";

export interface Clock {
  position: ReadonlySignal<bigint>;
  /** The furthest position known, and whether it is the last. */
  total: ReadonlySignal<bigint>;
  complete: ReadonlySignal<boolean>;
  /** The positions of solutions. */
  marks: ReadonlySignal<readonly bigint[]>;
  /** True while a long move is under way. */
  busy: ReadonlySignal<boolean>;
  /** Moves by a count, which is negative for going back. */
  step(count: number): Promise<unknown>;
  /** Moves forward for Play, and says whether Play should go on. Moving by changes, it takes no more than `within` steps. */
  advance(count: number, within?: number): Promise<boolean>;
  seek(position: bigint): Promise<unknown>;
  run(): Promise<unknown>;
  stop(): void;
}

const position = computed(() => BigInt(state.value?.step ?? 0));

/** The main run's clock, which counts steps. */
export const stepClock: Clock = {
  position,
  total: computed(() => {
    const known = BigInt(session.extent.value?.steps ?? 0);
    return known > position.value ? known : position.value;
  }),
  complete: computed(() => session.extent.value?.complete ?? false),
  marks: computed(() => session.extent.value?.solutions.map(BigInt) ?? []),
  busy: session.busy,
  step: (count) => session.step(count),
  async advance(count, within) {
    const stride: Target = playUnit.peek() === "changes" ? { until: "change", count, within } : { within: count };
    const after = await session.run({ ...stride, breakpoints: [...workspace.breakpoints.peek()] });
    if (!after || after.done || after.event === "solution") return false;
    return !dottedLines.peek().includes(after.breakLine ?? 0);
  },
  seek: (step) => session.seek(step),
  run: () => session.run({ breakpoints: [...workspace.breakpoints.peek()] }),
  stop: () => session.stop(),
};

export const clock = signal(stepClock);

/** Puts another clock behind the transport, until the returned function is called. */
export function drive(other: Clock): () => void {
  clock.value = other;
  return () => {
    if (clock.peek() === other) clock.value = stepClock;
  };
}
