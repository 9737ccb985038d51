import "./answer.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { AtLine } from "../app/AtLine";
import { about, session, state } from "../app/run";
import { workspace } from "../app/workspace";
import type { Explanation, State } from "../engine/calls.gen";
import { Backtrace } from "../stack/Backtrace";
import { Button, formatCount, Icon, isPhone } from "../ui";
import { useExplanation, verdictOf } from "./explanation";
import { Conflict, Needs } from "./Findings";
import { t } from "./messages";
import { Outcome } from "./Outcome";
import { Ending, Solutions } from "./Revealed";

function Fault({ error, brief }: { error: NonNullable<State["error"]>; brief: boolean }) {
  return (
    <div>
      <p class={brief ? "answer-error answer-brief" : "answer-error"}>
        <AtLine line={error.line} reason={error.text} />
      </p>
      {!brief && <Backtrace calls={error.stack} />}
    </div>
  );
}

/** Says where the solver hands over to the machine, unless the stage's own note has said so. */
function ReadingNote({ explanation }: { explanation: Explanation | undefined }) {
  const stop = explanation?.reading.stop;
  if (!stop || workspace.strategy.value === "written" || about.value?.note) return null;
  return (
    <p class="small muted">
      <AtLine {...stop} />
    </p>
  );
}

function headlineOf(explanation: Explanation | undefined): string {
  if (session.error.value) return session.fault.value ? t.cannotStart : t.stopped;
  if (about.value?.searches) return verdictOf(explanation);
  return state.value?.answer ? t.finished : t.notReached;
}

/** The region that holds the main run's answer, once the run has reached it or the reader asks. */
export function Answer({ beside }: { beside?: string }) {
  // The editor gives a fault's whole message and calls, and needs the height.
  const brief = (beside ?? "code") === "code";
  // On a phone the picture needs the height, so the clues are discussed beside the text.
  const discussesClues = !isPhone.value || beside === "clues" || beside === "code";
  const { value: explanation, fresh } = useExplanation();
  const [revealedFor, setRevealedFor] = useState<object>();
  const now = state.value;
  const program = session.program.value;
  const { clues = [], searches = false } = about.value ?? {};
  const error = session.error.value;
  const revealed = revealedFor !== undefined && revealedFor === workspace.opening.value;
  const reached = program && now?.answer;
  const exhausted = searches && now?.done && !now.answer && !error;
  const kept = explanation?.kept ?? 0;
  const canReveal = program && (searches ? kept > (reached ? 1 : 0) : !reached && !error);

  const conflict = fresh && explanation ? explanation.conflict.map((clue) => explanation.clues[clue].line) : [];
  useLayoutEffect(() => {
    workspace.conflictLines.value = conflict;
  }, [conflict.join()]);

  const none = explanation?.count.exact && explanation.count.solutions === 0;
  return (
    <section class="answer" aria-label={t.answer}>
      <div class="answer-head">
        <Icon name={error ? "failure" : none ? "diamond" : "solution"} />
        <p class="answer-verdict">
          <span class="answer-label">{t.answer}</span> <strong class="numeric">{now && headlineOf(explanation)}</strong>
        </p>
        {canReveal && (
          <Button
            aria-expanded={revealed}
            onClick={() => setRevealedFor(revealed ? undefined : workspace.opening.value)}
          >
            {revealed ? t.hide : reached ? t.browse : t.reveal}
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="answer-body" tabIndex={0}>
        {error && <Fault error={error} brief={brief} />}
        {exhausted && <p>{t.noChoiceFound}</p>}
        {revealed && canReveal ? (
          searches ? (
            fresh && <Solutions program={program} kept={kept} />
          ) : (
            <Ending program={program} />
          )
        ) : (
          reached && (
            <>
              {searches && (reached.number > 1 || kept > 1) && (
                <p class="small muted">{t.reached(formatCount(reached.number))}</p>
              )}
              <Outcome {...reached} picks={reached.positions.map((position) => ({ position }))} />
            </>
          )
        )}
        {explanation?.error && !error && (
          <p class="answer-error">
            {t.countStopped} <AtLine {...explanation.error} />
          </p>
        )}
        {explanation && <Conflict explanation={explanation} clues={clues} />}
        {explanation && discussesClues && <Needs explanation={explanation} clues={clues} />}
        <ReadingNote explanation={explanation} />
      </div>
    </section>
  );
}
