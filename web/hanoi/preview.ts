// The first screen's motion: disks move by themselves, on a run of their own, until the reader does anything.
import { signal } from "@preact/signals";
import { Session } from "../app/session";
import { workspace } from "../app/workspace";
import type { State } from "../engine/calls.gen";
import { reducedMotion } from "../ui";

const moveInterval = 850;

/** The state to draw in place of the main run's, while the preview lasts. */
export const preview = signal<State | undefined>(undefined);

export async function startPreview(disks: number) {
  if (reducedMotion.value) return;
  const own = new Session();
  const opened = workspace.opening.peek();
  const ended = new AbortController();
  for (const type of ["pointerdown", "keydown", "click", "input"]) {
    addEventListener(type, () => ended.abort(), { capture: true, signal: ended.signal });
  }
  const unwatch = workspace.opening.subscribe((next) => next !== opened && ended.abort());
  ended.signal.addEventListener("abort", () => {
    own.close();
    unwatch();
    preview.value = undefined;
  });

  await own.open({ disks });
  while (!ended.signal.aborted) {
    const next = await (preview.peek()?.done ? own.seek(0n) : own.run({ until: "move" }));
    if (!next || ended.signal.aborted) return ended.abort();
    preview.value = next;
    await new Promise((resolve) => setTimeout(resolve, moveInterval));
  }
}
