// What a figure's author has scripted: the steps that it keeps to, its captions, and whether it loops.
import { computed, effect, signal } from "@preact/signals";
import type { Address } from "../app/address";
import { session, state } from "../app/run";
import { playUnit } from "../transport/changes";
import { type Clock, clock } from "../transport/clock";
import { playing } from "../transport/player";

/** How long the last step of a loop stays on show, in milliseconds. */
const restBeforeLooping = 1500;

/** Its steps are positions of the clock. */
interface Script {
  from: bigint;
  to?: bigint;
  captions: { step: bigint; text: string }[];
  loop?: boolean;
}

export const unscripted: Script = { from: 0n, captions: [] };
export const script = signal(unscripted);

const isPath = (moment: string | undefined) => Boolean(moment && /\D/.test(moment));

export function namesPaths({ from, to, captions = [] }: Address): boolean {
  return [from, to, ...captions.map(({ step }) => step)].some(isPath);
}

/** A path of choices has a step only once the run has been there. */
async function stepOf(moment: string | undefined): Promise<bigint | undefined> {
  if (!moment) return undefined;
  if (!isPath(moment)) return BigInt(moment);
  const reached = await session.seek(moment);
  return reached && BigInt(reached.step);
}

/** Finds the steps that an address names. To find a path it moves the main run, and leaves it there. */
export async function readScript({ from, to, captions = [], loop }: Address): Promise<Script> {
  const found: Script = { from: (await stepOf(from)) ?? 0n, to: await stepOf(to), captions: [], loop };
  if (found.to !== undefined && found.to < found.from) found.to = found.from;
  for (const caption of captions) {
    const step = await stepOf(caption.step);
    if (step !== undefined) found.captions.push({ step, text: caption.text });
  }
  found.captions.sort((a, b) => Number(a.step - b.step));
  return found;
}

/** Where the figure is, as its author counts: from the start of the run, not of the range. */
export const currentStep = computed(() => clock.value.position.value + script.value.from);

export const caption = computed(() => script.value.captions.findLast(({ step }) => step <= currentStep.value));

function within(position: bigint): bigint {
  const { from, to = position } = script.value;
  if (position < from) return from;
  if (position > to) return to;
  return position;
}

/** A clock that counts from the script's first step, and never leaves its range. */
function bounded(inner: Clock): Clock {
  const position = computed(() => within(inner.position.value) - script.value.from);
  const total = computed(() => {
    const { from, to } = script.value;
    return within(to === undefined || inner.complete.value ? inner.total.value : to) - from;
  });
  const allowed = (count: number) => Number(within(inner.position.peek() + BigInt(count)) - inner.position.peek());
  const seek = (offset: bigint) => inner.seek(within(script.peek().from + offset));

  async function advance(count: number): Promise<boolean> {
    const { to } = script.peek();
    if (to === undefined) return inner.advance(count);
    const before = inner.position.peek();
    if (playUnit.peek() === "changes" && before < to) await inner.advance(count, Number(to - before));
    else await inner.step(allowed(count));
    return inner.position.peek() > before && inner.position.peek() < to;
  }

  async function startOver(): Promise<boolean> {
    const last = state.peek();
    await new Promise((resolve) => setTimeout(resolve, restBeforeLooping));
    if (playing.peek() && state.peek() === last) await seek(0n);
    return true;
  }

  return {
    ...inner,
    position,
    total,
    complete: computed(() => inner.complete.value || script.value.to !== undefined),
    marks: computed(() => inner.marks.value.filter((at) => within(at) === at).map((at) => at - script.value.from)),
    step: (count) => inner.step(allowed(count)),
    advance: async (count) => (await advance(count)) || (script.peek().loop === true && startOver()),
    seek,
    run: () => (script.peek().to === undefined ? inner.run() : seek(total.peek())),
  };
}

/** Bounds whichever clock is behind the transport: the main run's, or a comparison's. */
export function followScript() {
  let own: Clock | undefined;
  effect(() => {
    if (clock.value === own) return;
    own = bounded(clock.value);
    clock.value = own;
  });
}
