// Finds the height of a puzzle's answer before the run reaches it, so that a figure can keep the room.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useExplanation } from "../answer/explanation";
import { Conflict, Needs } from "../answer/Findings";
import { Outcome } from "../answer/Outcome";
import { Pager } from "../answer/Revealed";
import { useReply } from "../app/ask";
import { about, session } from "../app/run";
import type { Solution } from "../engine/calls.gen";

/** Lays the first solution out unseen, and takes it away once it is measured. */
export function AnswerGauge({ width, onHeight }: { width: number; onHeight: (height: number) => void }) {
  const { value: explanation, fresh } = useExplanation();
  const program = session.program.value;
  const kept = fresh ? (explanation?.kept ?? 0) : 0;
  const { value: solution } = useReply<Solution>(
    (engine, { signal }) =>
      program && kept > 0 ? engine.call("solution", { ...program, index: 0, against: -1 }, { signal }) : undefined,
    [program?.source, program?.seed, kept > 0],
  );

  const gauge = useRef<HTMLDivElement>(null);
  const inputs = [solution, width, kept > 1, fresh && explanation?.done];
  const [measured, setMeasured] = useState<unknown[]>([]);
  useLayoutEffect(() => {
    if (!gauge.current) return;
    onHeight(Math.ceil(gauge.current.getBoundingClientRect().height));
    setMeasured(inputs);
  });
  if (!explanation || !fresh || (kept > 0 && !solution)) return null;
  if (inputs.every((input, index) => input === measured[index])) return null;

  const clues = about.value?.clues ?? [];
  return (
    <div ref={gauge} class="answer figure-gauge">
      <div class="answer-head" />
      <div class="answer-body">
        {kept > 1 && <Pager index={0} against={-1} kept={kept} />}
        {solution && <Outcome {...solution} />}
        <Conflict explanation={explanation} clues={clues} />
        <Needs explanation={explanation} clues={clues} />
      </div>
    </div>
  );
}
