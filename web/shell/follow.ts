// Keeps the main run in step with the store: it reopens when the document, text or strategy changes.
import { computed, effect, untracked } from "@preact/signals";
import { composing, source } from "../app/document";
import { mishap } from "../app/engine";
import { session } from "../app/run";
import type { Runnable } from "../app/session";
import { disks, mode, opening, seed, strategy, subject } from "../app/store";
import { intent, pause, play, playing, run, unasked } from "../transport/player";

/** What the store says should be running. */
const runnable = computed<Runnable>(() =>
  subject.value === "hanoi"
    ? { disks: disks.value }
    : { source: source.value, strategy: strategy.value, seed: seed.value },
);

async function begin({ step, autoplay }: { step?: string; autoplay?: boolean }) {
  pause();
  mishap.value = undefined;
  session.open(runnable.value);
  if (step) await unasked(() => session.seek(step));
  if (autoplay) unasked(play);
}

/** Starts again after a change, and carries on as the reader last asked. */
function restart() {
  const carryOn = mode.value === "watch" ? intent : undefined;
  const wasPlaying = playing.value;
  session.open(runnable.value, { keep: true });
  if (carryOn === "run") run();
  else if (carryOn === "play" || wasPlaying) play();
}

/** Starts following. Both the shell and a figure call it, once. */
export function followStore() {
  let lastOpening: object | undefined;
  let lastRunnable: Runnable | undefined;
  let lastMode = mode.peek();
  effect(() => {
    if (!opening.value || composing.value) return;
    const isNew = opening.value !== lastOpening;
    const hasChanged = runnable.value !== lastRunnable;
    const opened = opening.value;
    if (mode.value !== lastMode) untracked(pause);
    lastMode = mode.value;
    lastOpening = opened;
    lastRunnable = runnable.value;
    if (isNew) untracked(() => begin(opened));
    else if (hasChanged) untracked(restart);
  });
}
