// Keeps the main run in step with the workspace: it reopens when the document, text or strategy changes.
import { computed, effect, signal, untracked } from "@preact/signals";
import { composing, source } from "../app/document";
import { mishap } from "../app/engine";
import { keepGames } from "../app/games";
import { session } from "../app/run";
import type { Runnable } from "../app/session";
import { workspace } from "../app/workspace";
import { intent, pause, play, playing, run, unasked } from "../transport/player";

/** What the workspace says should be running. */
const runnable = computed<Runnable>(() =>
  workspace.subject.value === "hanoi"
    ? { disks: workspace.disks.value }
    : { source: source.value, strategy: workspace.strategy.value, seed: workspace.seed.value },
);

/** True until a run has reached the step that it was opened at. */
const arriving = signal(false);

async function begin({ step, autoplay }: { step?: string; autoplay?: boolean }) {
  pause();
  mishap.value = undefined;
  const opened = workspace.opening.peek();
  arriving.value = !!step;
  session.open(runnable.value);
  if (step) await unasked(() => session.seek(step));
  if (opened !== workspace.opening.peek()) return;
  arriving.value = false;
  if (autoplay) unasked(play);
}

/** Starts again after a change, and carries on as the reader last asked. */
function restart() {
  const carryOn = workspace.mode.value === "watch" ? intent : undefined;
  const wasPlaying = playing.value;
  session.open(runnable.value, { keep: true });
  if (carryOn === "run") run();
  else if (carryOn === "play" || wasPlaying) play();
}

/** Starts following. Both the shell and a figure call it, once. */
export function followWorkspace() {
  keepGames();
  let lastOpening: object | undefined;
  let lastRunnable: Runnable | undefined;
  let lastMode = workspace.mode.peek();
  effect(() => {
    if (!workspace.opening.value || composing.value) return;
    const isNew = workspace.opening.value !== lastOpening;
    const hasChanged = runnable.value !== lastRunnable;
    const opened = workspace.opening.value;
    if (workspace.mode.value !== lastMode) untracked(pause);
    lastMode = workspace.mode.value;
    lastOpening = opened;
    lastRunnable = runnable.value;
    if (isNew) untracked(() => begin(opened));
    else if (hasChanged) untracked(restart);
  });
  effect(() => {
    const place = session.state.value?.place;
    if (place && !arriving.value) workspace.step.value = place === "0" ? undefined : place;
  });
}
