// The first screen's motion: the machine runs by itself until the reader does anything, and then starts afresh.
import { signal } from "@preact/signals";
import { reducedMotion } from "../ui";
import { session } from "./run";
import { workspace } from "./workspace";

/** In milliseconds, how long a step stays on show: one that moves a disk, starts or ends, and any other. */
const longDwell = 800;
const shortDwell = 220;

/** True while it lasts. Its steps are not the reader's, so nothing records or announces them. */
export const preview = signal(false);

export async function startPreview() {
  if (reducedMotion.value) return;
  const opened = workspace.opening.peek();
  const ended = new AbortController();
  async function end(rewinds: boolean) {
    ended.abort();
    unwatch();
    if (rewinds) await session.seek(0n);
    preview.value = false;
  }
  for (const type of ["pointerdown", "keydown", "click", "input"]) {
    addEventListener(type, () => end(true), { capture: true, signal: ended.signal });
  }
  const unwatch = workspace.opening.subscribe((next) => next !== opened && end(false));

  preview.value = true;
  while (!ended.signal.aborted) {
    const now = session.state.peek();
    const isPassing = now && !now.move && !now.done && now.step !== "0";
    await new Promise((resolve) => setTimeout(resolve, isPassing ? shortDwell : longDwell));
    if (now && !ended.signal.aborted) await (now.done ? session.seek(0n) : session.step());
  }
}
