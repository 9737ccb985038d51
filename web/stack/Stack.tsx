import { useState } from "preact/hooks";
import { reportFailure } from "../app/engine";
import { about, session, state } from "../app/run";
import type { Frame, State } from "../engine/calls.gen";
import { Panel, Scroller } from "../ui";
import { Frames } from "./Frames";
import { t } from "./messages";

const framesAtATime = 50;

/** The main run's call stack. Frames that a deep stack folds away are fetched on request. */
export function Stack() {
  const current = state.value;
  const [fetched, setFetched] = useState<{ of?: State; frames: Frame[] }>({ frames: [] });
  const unfolded = fetched.of === current ? fetched.frames : [];
  const { frames = [], total = 0, returned } = current?.stack ?? {};

  async function unfold(from: number, count: number) {
    const query = { from, count: Math.min(count, framesAtATime) };
    const more = await session.stepper.peek()?.call("frames", query).catch(reportFailure);
    if (more) setFetched({ of: current, frames: [...unfolded, ...more] });
  }

  const isSolver = (about.value?.strategy ?? "written") !== "written";
  return (
    <Panel class="stack" title={t.stack} note={t.stackNote} aside={total > 0 && t.frames(total)}>
      <Scroller label={t.stack} follow>
        <div data-picture="stack">
          <Frames
            frames={[...frames, ...unfolded].sort((a, b) => a.depth - b.depth)}
            returned={returned}
            onUnfold={unfold}
          />
        </div>
        {total === 0 && <p class="stack-empty">{isSolver ? t.solverHasNone : t.noFrames}</p>}
      </Scroller>
    </Panel>
  );
}
