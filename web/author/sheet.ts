// The clue list's view of the text, and its one way to change it.
import type { ChangeSpec } from "@codemirror/state";
import { useRef } from "preact/hooks";
import { useReply } from "../app/ask";
import { composing, edit, source } from "../app/document";
import { whenEngine } from "../app/engine";
import { about } from "../app/run";
import type { Authored, Change, PuzzleForm, Sheet } from "../engine/calls.gen";
import type { Engine } from "../engine/page";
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
function rewrite(changesFor: (engine: Engine, source: string) => Promise<ChangeSpec>): Promise<void> {
  const made = queue.then(async () => {
    const before = source.peek();
    const changes = await changesFor(await whenEngine(), before);
    if (source.peek() !== before) throw new Error(t.textChanged);
    edit(changes);
  });
  queue = made.catch(() => undefined);
  return made;
}

export function changeClue(change: Change): Promise<void> {
  return rewrite((engine, source) => engine.call("changeClue", { source, change }));
}

export function revisePuzzle(form: PuzzleForm): Promise<void> {
  return rewrite(async (engine, source) => {
    const revised = await engine.call("revisePuzzle", { source, form });
    return { from: 0, to: source.length, insert: revised.source };
  });
}
