// What the transport's controls do.
import { computed, signal } from "@preact/signals";
import { session } from "../app/run";
import { workspace } from "../app/workspace";
import type { Target } from "../engine/calls.gen";
import { reducedMotion } from "../ui";
import { playUnit, whenProfiled } from "./changes";
import { clock } from "./clock";

export const normalSpeed = 2;
/** In steps, or changes, a second. */
export const speeds = [1, normalSpeed, 4, 10, 50, 1000, Number.POSITIVE_INFINITY];
const fastestAnimated = 10;
const longestTravel = 480;
/** Flat out, Play sizes its strides to take about this many milliseconds each. */
const frameBudget = 12;
/** On a slow device even one step may overrun that, so strides soon grow to at least this. */
const shortestStride = { steps: 10_000, changes: 100 };
const longestStride = 2 ** 52;
/** How long a linked program may work, in milliseconds, before the reader has asked it to. */
const linkBudget = 3000;

export const speed = signal(normalSpeed);
export const playing = signal(false);
export const scrubbing = signal(false);
/** Takes up work that a linked program was paused in. */
export const keepGoing = signal<(() => void) | undefined>(undefined);

/** How long a motion may take, in milliseconds; 0 when states should simply replace each other. */
export const travelTime = computed(() => {
  if (reducedMotion.value || scrubbing.value) return 0;
  if (!playing.value) return longestTravel;
  return speed.value > fastestAnimated ? 0 : Math.min(longestTravel, 950 / speed.value);
});

/** What the reader last set going, which an edit sets going again. */
export let intent: "play" | "run" | undefined;
let playback: object | undefined;

/** Stops whatever is going on, wherever it has got to. */
export function pause() {
  if (playing.peek() || intent === "run" || clock.peek().busy.peek()) clock.peek().stop();
  intent = undefined;
  playback = undefined;
  playing.value = false;
  keepGoing.value = undefined;
}

async function playLoop(own: object) {
  let last = performance.now();
  let due = 1;
  let stride = 1;
  let least = 1;
  while (playback === own) {
    const flatOut = speed.peek() === Number.POSITIVE_INFINITY;
    const count = Math.floor(flatOut ? stride : due);
    if (count > 0) {
      const started = performance.now();
      if (!(await clock.peek().advance(count))) return;
      const inBudget = performance.now() - started < frameBudget;
      if (flatOut) {
        least = Math.min(least * 2, shortestStride[playUnit.peek()]);
        stride = Math.min(Math.max(stride * (inBudget ? 1.5 : 0.9), least), longestStride);
      }
      due %= 1;
    }
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    // Time spent in a hidden tab, or waiting for the engine, is not made up.
    if (Number.isFinite(speed.peek())) due += (Math.min(now - last, 100) * speed.peek()) / 1000;
    last = now;
  }
}

export async function play() {
  const own = {};
  const { position, total, complete, busy } = clock.peek();
  if (busy.peek()) pause();
  playback = own;
  intent = "play";
  playing.value = true;
  keepGoing.value = undefined;
  // A run that has just been reopened says where it is only after this.
  await clock.peek().step(0);
  await whenProfiled();
  if (playback === own && complete.peek() && position.peek() >= total.peek()) await clock.peek().seek(0n);
  await playLoop(own);
  if (playback !== own) return;
  playback = undefined;
  playing.value = false;
}

export function togglePlay() {
  if (playing.peek()) pause();
  else play();
}

export function step(count = 1) {
  pause();
  return clock.peek().step(count);
}

export function seek(position: bigint) {
  pause();
  return clock.peek().seek(position);
}

export function run() {
  pause();
  intent = "run";
  return clock.peek().run();
}

export function jump(target: Target) {
  pause();
  return session.run(target.number ? target : { ...target, breakpoints: [...workspace.breakpoints.peek()] });
}

export function changeSpeed(by: 1 | -1) {
  const faster = speeds.find((other) => other > speed.peek());
  const slower = speeds.findLast((other) => other < speed.peek());
  speed.value = (by > 0 ? faster : slower) ?? speed.peek();
}

/** Does work that the reader did not ask for. A linked program that overruns is stopped, and asks. */
export async function unasked(work: () => Promise<unknown>) {
  const opened = workspace.opening.peek();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unwatch = computed(() => clock.value.busy.value).subscribe((busy) => {
    clearTimeout(timer);
    if (!busy || !opened?.linked) return;
    timer = setTimeout(() => {
      pause();
      keepGoing.value = () => {
        keepGoing.value = undefined;
        work();
      };
    }, linkBudget);
  });
  await work();
  unwatch();
  clearTimeout(timer);
}
