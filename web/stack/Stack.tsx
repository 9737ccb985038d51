import { useLatest } from "../app/ask";
import { about, session, state } from "../app/run";
import type { Stepper } from "../engine/page";
import { Panel, Scroller } from "../ui";
import { Calls } from "./Calls";
import { t } from "./messages";

function RunningCalls({ stepper }: { stepper: Stepper }) {
  const now = state.value;
  const changes = useLatest((signal) => stepper.call("changes", undefined, { signal }), []);
  const hasWrites = changes?.takeBacks && now?.calls?.frames.some(({ call }) => call?.recursive);
  // The rows wait for their writes, so that the two are always of one step.
  const reply = useLatest(
    async (signal) => {
      if (!hasWrites) return undefined;
      const written = await stepper.call("written", undefined, { signal });
      return { calls: stepper.state.calls, written };
    },
    [now, hasWrites],
  );
  return <Calls {...((hasWrites && reply) || { calls: now?.calls })} />;
}

/** The main run's call stack. */
export function Stack() {
  const stepper = session.stepper.value;
  const total = state.value?.calls?.total ?? 0;
  const isSolver = (about.value?.strategy ?? "written") !== "written";
  return (
    <Panel class="stack" title={t.stack} note={t.stackNote} aside={total > 1 && t.depth(total - 1)}>
      <Scroller label={t.stack} follow>
        <div data-picture="stack">{stepper && <RunningCalls key={stepper} stepper={stepper} />}</div>
        {total === 0 && <p class="stack-empty">{isSolver ? t.solverHasNone : t.noFrames}</p>}
      </Scroller>
    </Panel>
  );
}
