// An answer given on request, ahead of the run.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AtLine } from "../app/AtLine";
import { useReply } from "../app/ask";
import { reasonOf } from "../app/engine";
import { state } from "../app/run";
import { browsed } from "../boards/browsed";
import type { Piece, ProgramArgs, Result, Solution } from "../engine/calls.gen";
import { Button, formatCount } from "../ui";
import { t } from "./messages";
import { Outcome, Values } from "./Outcome";

const longestOutput = 20_000;
/** How many seconds a program is given to end, and how many times that when the reader asks for more. */
const patience = { first: 5, growth: 4 };

const tailOf = (text: string, length: number) => (text.length > length ? `…${text.slice(-length)}` : text);

function lastPieces(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (let index = pieces.length - 1, room = longestOutput; index >= 0 && room > 0; index--) {
    kept.push({ ...pieces[index], text: tailOf(pieces[index].text, room) });
    room -= pieces[index].text.length;
  }
  return kept.reverse();
}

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
  const {
    value: solution,
    refusal,
    fresh,
  } = useReply<Solution>(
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
      {solution ? <Outcome {...solution} /> : <p class="muted">{refusal ? reasonOf(refusal) : t.working}</p>}
      {fresh && differences.length > 0 && <Values values={differences} />}
    </>
  );
}

/** Runs a program that is no puzzle to its end, or until it seems to have none. */
export function Ending({ program }: { program: ProgramArgs }) {
  const [seconds, setSeconds] = useState(patience.first);
  const attempt = useMemo(() => ({}), [program.source, program.seed, seconds]);
  const [expired, setExpired] = useState<object>();
  const gaveUp = expired === attempt;
  const {
    value: result,
    refusal,
    fresh,
  } = useReply<Result>(
    (engine, { signal }) => (gaveUp ? undefined : engine.run(program.source, { seed: program.seed, signal })),
    [attempt, gaveUp],
  );
  const running = !fresh || !(result || refusal);
  useEffect(() => {
    const timer = running ? setTimeout(() => setExpired(attempt), seconds * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [attempt, running]);

  if (gaveUp) {
    return (
      <p>
        {t.endless(seconds)}{" "}
        <Button variant="link" onClick={() => setSeconds(seconds * patience.growth)}>
          {t.tryFor(seconds * patience.growth)}
        </Button>
      </p>
    );
  }
  if (running || !result) return <p class="muted">{running ? t.working : reasonOf(refusal)}</p>;
  const variables = Object.entries(result.variables).map(([name, value]) => ({ name, value }));
  const output = tailOf(result.output, longestOutput);
  const pieces = result.pieces && lastPieces(result.pieces);
  return (
    <>
      {(result.solutions > 0 || output || pieces) && (
        <Outcome output={output} pieces={pieces} variables={variables} value={result.value} />
      )}
      {result.error && (
        <p class="answer-error">
          <AtLine line={result.error.line} reason={result.error.text} />
        </p>
      )}
    </>
  );
}
