// The clue list's view of the text, and its one way to change it.
import { useRef } from "preact/hooks";
import { useReply } from "../app/ask";
import { composing, edit, source } from "../app/document";
import { whenEngine } from "../app/engine";
import { about } from "../app/run";
import type { Authored, Change, Sheet } from "../engine/calls.gen";
import { t } from "./messages";

/** The text, with the choices on its board: only a run can name those such as queens[3]. */
export function authored(): Authored {
  return { source: source.value, choices: about.value?.layout?.choices ?? [] };
}

interface Read {
  sheet: Sheet;
  source: string;
}

/** The latest sheet that could be read, with its text; and why the present text cannot be read. */
export function useSheet() {
  const [program, waiting] = [authored(), composing.value];
  const { value, refusal } = useReply<Read>(
    (engine, { signal }) =>
      waiting
        ? undefined
        : engine.call("readSheet", program, { signal }).then((sheet) => ({ sheet, source: program.source })),
    [program.source, JSON.stringify(program.choices), waiting],
  );
  const latest = useRef<Partial<Read>>({});
  if (value) latest.current = value;
  return { ...latest.current, refusal };
}

let queue: Promise<unknown> = Promise.resolve();

/** Makes a change as one undoable edit, after those before it. It rejects with the engine's reason. */
export function changeClue(change: Change): Promise<void> {
  const made = queue.then(async () => {
    const before = source.peek();
    const changes = await (await whenEngine()).call("changeClue", { source: before, change });
    if (source.peek() !== before) throw new Error(t.textChanged);
    edit(changes);
  });
  queue = made.catch(() => undefined);
  return made;
}
