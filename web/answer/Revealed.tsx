// An answer given on request, ahead of the run.

import { useLayoutEffect, useState } from "preact/hooks";
import { useReply } from "../app/ask";
import { state } from "../app/run";
import { browsed } from "../boards/browsed";
import type { ProgramArgs, Result, Solution } from "../engine/calls.gen";
import { Button, formatCount } from "../ui";
import { AtLine } from "./Findings";
import { t } from "./messages";
import { Outcome, Values } from "./Outcome";

const longestOutput = 20_000;

interface PagerProps {
  index: number;
  /** The solution seen before this one, or -1. */
  against: number;
  kept: number;
  onTurn?: (by: number) => void;
}

export function Pager({ index, against, kept, onTurn }: PagerProps) {
  return (
    <div class="answer-pager">
      <span class="numeric" role="status">
        {t.solutionOf(formatCount(index + 1), formatCount(kept))}
        {against >= 0 && <span class="muted"> {t.against(formatCount(against + 1))}</span>}
      </span>
      <Button variant="quiet" icon="left" label={t.earlier} onClick={() => onTurn?.(-1)} />
      <Button variant="quiet" icon="right" label={t.later} onClick={() => onTurn?.(1)} />
    </div>
  );
}

/** Browses a puzzle's solutions, marking where each differs from the one seen before it. */
export function Solutions({ program, kept }: { program: ProgramArgs; kept: number }) {
  const [wanted, setWanted] = useState({ index: 0, against: -1 });
  const { index, against } = Math.max(wanted.index, wanted.against) < kept ? wanted : { index: 0, against: -1 };
  const { value: solution, fresh } = useReply<Solution>(
    (engine, { signal }) => engine.call("solution", { ...program, index, against }, { signal }),
    [program.source, program.seed, index, against],
  );
  useLayoutEffect(() => {
    browsed.value = solution?.picks.length ? { solution, over: state.peek() } : undefined;
    return () => {
      browsed.value = undefined;
    };
  }, [solution]);

  const turn = (by: number) => setWanted({ index: (index + by + kept) % kept, against: index });
  const differences = solution?.output ? solution.picks.filter((pick) => pick.differs) : [];
  return (
    <>
      {kept > 1 && <Pager index={index} against={against} kept={kept} onTurn={turn} />}
      {solution ? <Outcome {...solution} /> : <p class="muted">{t.working}</p>}
      {fresh && differences.length > 0 && <Values values={differences} />}
    </>
  );
}

/** Runs a program that is no puzzle to its end. */
export function Ending({ program }: { program: ProgramArgs }) {
  const { value: result, fresh } = useReply<Result>(
    (engine, { signal }) => engine.run(program.source, { seed: program.seed, signal }),
    [program.source, program.seed],
  );
  if (!result || !fresh) return <p class="muted">{t.working}</p>;
  const variables = Object.entries(result.variables).map(([name, value]) => ({ name, value }));
  const output = result.output.length > longestOutput ? `…${result.output.slice(-longestOutput)}` : result.output;
  return (
    <>
      {(result.solutions > 0 || output) && <Outcome output={output} variables={variables} value={result.value} />}
      {result.error && (
        <p class="answer-error">
          <AtLine line={result.error.line} reason={result.error.text} />
        </p>
      )}
    </>
  );
}
