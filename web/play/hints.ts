import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { useReply } from "../app/ask";
import type { Hint, ProgramArgs } from "../engine/calls.gen";
import { marksFor } from "./history";
import { follow, type Marks } from "./marks";

/** A hint enters its deduction at once. One that points at a wrong mark erases it only when asked again. */
export function useHints(program: ProgramArgs) {
  const { marks, change } = marksFor(program.source);
  const [asked, setAsked] = useState<{ marks: Marks }>();
  const [given, setGiven] = useState<{ hint: Hint; marks: Marks }>();
  const wanted = asked?.marks === marks ? asked : undefined;
  const reply = useReply(
    (engine, { signal }) => {
      if (!wanted) return undefined;
      return engine.call("hint", { ...program, marks }, { signal }).then((hint) => {
        const enters = hint.move !== "erase" && hint.move !== "none";
        const after = enters ? follow(marks, hint) : marks;
        batch(() => {
          setAsked(undefined);
          setGiven({ hint, marks: after });
          if (enters) change(() => after);
        });
      });
    },
    [wanted],
  );
  const refusal = reply.fresh ? reply.refusal : undefined;
  const thinking = wanted !== undefined && !refusal;
  const hint = given?.marks === marks ? given.hint : undefined;

  function ask() {
    if (hint?.move === "erase") change((current) => follow(current, hint));
    else if (!thinking) setAsked({ marks });
  }
  return { hint, thinking, refusal, ask };
}
