import { useReply } from "../app/ask";
import { about, session } from "../app/run";
import type { Explanation } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { t } from "./messages";

/** What is known so far of the main run's puzzle. An edit calls the work off and starts it again. */
export function useExplanation() {
  const program = about.value?.searches ? session.program.value : undefined;
  return useReply<Explanation>(
    (engine, options) => program && engine.call("explain", program, options),
    [program?.source, program?.seed],
  );
}

/** How many solutions there are, never claiming more than is known. */
export function verdictOf(explanation: Explanation | undefined): string {
  if (!explanation) return t.counting;
  const { count, counting } = explanation;
  const number = formatCount(count.solutions);
  if (count.exact) return [t.none, t.unique][count.solutions] ?? t.several(number);
  if (count.solutions === 0) return counting ? t.counting : t.noneFound;
  return counting ? t.stillCounting(number) : t.atLeastSolutions(count.solutions);
}
