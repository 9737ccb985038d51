// The clue list's view of the text, and its one way to change it.
import type { ChangeSpec } from "@codemirror/state";
import { batch, computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { composing, edit, source } from "../app/document";
import { engine, reportFailure, whenEngine } from "../app/engine";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import { clamp } from "../draw/text";
import type { Authored, Change, Doubt, PuzzleForm, Sheet } from "../engine/calls.gen";
import { type Engine, EngineError } from "../engine/page";
import type { ClueText } from "./ClueFields";
import { type Clue, Identities } from "./identity";
import { t } from "./messages";

/** The text, with the choices on its board: only a run can name those such as queens[3]. */
export function authored(): Authored {
  return { source: source.value, choices: about.value?.layout?.choices ?? [] };
}

/** The selected clue's id and, while its form is open, what has been typed there. They outlast the list. */
export const selection = signal<{ id: number; typed?: Partial<ClueText> } | undefined>(undefined);

/** The latest sheet that could be read, and why the present text cannot be. */
const reading = signal<{ sheet?: Sheet; clues: Clue[]; refusal?: EngineError }>({ clues: [] });
const listsOnShow = signal(0);
const isNeeded = computed(() => listsOnShow.value > 0 || selection.value !== undefined);
let identities = new Identities();

workspace.opening.subscribe(() => {
  identities = new Identities();
  batch(() => {
    selection.value = undefined;
    reading.value = { clues: [] };
  });
});

effect(() => {
  if (!isNeeded.value || !engine.value || composing.value || !workspace.opening.value) return undefined;
  const call = new AbortController();
  engine.value.call("readSheet", authored(), { signal: call.signal }).then(
    (sheet) => {
      if (!call.signal.aborted) reading.value = { sheet, clues: identities.assign(sheet.clues) };
    },
    (error) => {
      if (!(error instanceof EngineError && error.text)) reportFailure(error);
      else if (!call.signal.aborted) reading.value = { ...reading.peek(), refusal: error };
    },
  );
  return () => call.abort();
});

effect(() => {
  const { index = -1 } = reading.value.clues.find(({ id }) => id === selection.value?.id) ?? {};
  workspace.selectedClue.value = index < 0 ? undefined : index;
});

export function useSheet() {
  useLayoutEffect(() => {
    listsOnShow.value++;
    return () => void listsOnShow.value--;
  }, []);
  return reading.value;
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

/** A change names its clue by id, and a move says by how many rows, since the list on show may be behind the text. */
export function changeClue({ id, by = 0, ...change }: Omit<Change, "clue" | "to"> & { id?: number; by?: number }) {
  return rewrite(async (engine, source) => {
    const clues = identities.assign((await engine.call("readSheet", { source, choices: [] })).clues);
    const clue = clues.findIndex((each) => each.id === id);
    return engine.call("changeClue", {
      source,
      change: { ...change, clue, to: clamp(clue + by, 0, clues.length - 1) },
    });
  });
}

/** It changes nothing while there are wordings in doubt, and gives those. */
export async function revisePuzzle(form: PuzzleForm, wordings: string[]): Promise<Doubt[]> {
  let doubts: Doubt[] = [];
  await rewrite(async (engine, source) => {
    const revised = await engine.call("revisePuzzle", { source, form, wordings });
    doubts = revised.doubts;
    return doubts.length > 0 ? [] : { from: 0, to: source.length, insert: revised.source };
  });
  return doubts;
}
