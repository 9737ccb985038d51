// Completes the program's own names, Ambler's built-ins and Ruby's methods in the editor.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completeAnyWord,
  ifNotIn,
  snippetCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Compartment } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { engine } from "../app/engine";
import { t } from "./messages";

const name = /[\p{L}_][\p{L}\p{M}\p{N}_]*[?!]?/u;

const templates = {
  choose: "choose(#{})",
  must: "must #{}",
  "distinct?": "distinct?(#{})",
  towers: "towers(#{})",
  move: "move(#{})",
  callcc: "callcc { |k| #{} }",
} as const;

/** The engine lists its own methods, so that the editor never offers one that it lacks. */
const listMethods = "puts [Array, Hash, Range, Integer, String].flat_map(&:instance_methods).uniq";
let methods: Completion[] | undefined;

async function coreMethods(context: CompletionContext): Promise<CompletionResult | null> {
  const call = context.matchBefore(/(?<!\.)\.[a-z_]\w*[?!]?/);
  if (!call || !engine.value) return null;
  methods ??= (await engine.value.run(listMethods)).output.match(/^[a-z].*/gm)?.map((label) => ({ label }));
  return { from: call.from + 1, options: methods ?? [] };
}

function builtIns(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(name);
  if ((!word && !context.explicit) || context.matchBefore(/(?<!\.)\.\w*/)) return null;
  const options = (Object.keys(templates) as (keyof typeof templates)[]).map((label) =>
    snippetCompletion(templates[label], { label, detail: t.builtIns[label], boost: 1 }),
  );
  return { from: word?.from ?? context.pos, options };
}

async function ownNames(context: CompletionContext): Promise<CompletionResult | null> {
  const words = context.matchBefore(name) || context.explicit ? await completeAnyWord(context) : null;
  return words && { ...words, options: words.options.filter(({ label }) => !/^\d/.test(label)) };
}

const completions = autocompletion({
  override: [builtIns, coreMethods, ownNames].map((source) => ifNotIn(["comment", "string"], source)),
  icons: false,
  // Enter ends a line unless the reader has gone into the list, so that typing is never changed unasked.
  selectOnOpen: false,
});

/** Switches completion on. If the reader has already `typed` the start of a name, it catches up. */
export function addCompletions(view: EditorView, slot: Compartment, typed: boolean) {
  view.dispatch({ effects: slot.reconfigure(completions) });
  const caret = view.state.selection.main.head;
  if (typed && name.test(view.state.sliceDoc(caret - 1, caret))) startCompletion(view);
}
