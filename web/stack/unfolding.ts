import { useState } from "preact/hooks";
import { reportFailure } from "../app/engine";
import { session, state } from "../app/run";
import type { Frame, FramesQuery, Stack, State } from "../engine/calls.gen";

const framesAtATime = 50;

/** A stack's frames, with those that it folds away fetched on request. `which` names a stack that is not running. */
export function useUnfolding(stack: Stack | undefined, which: Omit<FramesQuery, "from" | "count"> = {}) {
  const current = state.value;
  const [fetched, setFetched] = useState<{ of?: State; frames: Frame[] }>({ frames: [] });
  const unfolded = fetched.of === current ? fetched.frames : [];

  async function onUnfold(from: number, count: number) {
    const query = { ...which, from, count: Math.min(count, framesAtATime) };
    const more = await session.stepper.peek()?.call("frames", query).catch(reportFailure);
    if (more) setFetched({ of: current, frames: [...unfolded, ...more] });
  }

  return { frames: [...(stack?.frames ?? []), ...unfolded].sort((a, b) => a.depth - b.depth), onUnfold };
}
