// How a short run's call tree will end, so that each call can be drawn from the first where it will stay.
import { useReply } from "../app/ask";
import { about, session } from "../app/run";
import type { Node, ProgramArgs } from "../engine/calls.gen";
import type { Engine } from "../engine/page";

/** In steps. A longer run's tree folds as it goes, so its end would say little. */
const longestForeseen = 5000;

async function lastCalls(
  engine: Engine,
  { source, seed }: ProgramArgs,
  helpers: boolean,
  signal: AbortSignal,
): Promise<Node[]> {
  const stepper = await engine.open(source, { seed, signal });
  try {
    await stepper.seek(longestForeseen, { signal });
    return (await stepper.call("tree", { kind: "calls", helpers }, { signal })).nodes;
  } finally {
    stepper.close();
  }
}

export function useLastCalls(helpers: boolean): readonly Node[] | undefined {
  const extent = session.extent.value;
  const isShort = extent?.complete && Number(extent.steps) <= longestForeseen;
  const program = isShort && about.value?.calls && about.value.strategy === "written" && session.program.value;
  const { value, fresh } = useReply<Node[]>(
    (engine, { signal }) => (program ? lastCalls(engine, program, helpers, signal) : undefined),
    [program, helpers],
  );
  return fresh ? value : undefined;
}
