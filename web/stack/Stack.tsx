import { about, state } from "../app/run";
import { Panel, Scroller } from "../ui";
import { Frames } from "./Frames";
import { t } from "./messages";

/** The main run's call stack. */
export function Stack() {
  const stack = state.value?.stack;
  const total = stack?.total ?? 0;
  const isSolver = (about.value?.strategy ?? "written") !== "written";
  return (
    <Panel class="stack" title={t.stack} note={t.stackNote} aside={total > 0 && t.frames(total)}>
      <Scroller label={t.stack} follow>
        <div data-picture="stack">
          <Frames stack={stack} />
        </div>
        {total === 0 && <p class="stack-empty">{isSolver ? t.solverHasNone : t.noFrames}</p>}
      </Scroller>
    </Panel>
  );
}
