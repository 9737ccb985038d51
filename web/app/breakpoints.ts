// Where the breakpoints are: they follow their code through edits, and stop on the lines that the engine says.
import type { Line, Text, Transaction } from "@codemirror/state";
import { computed } from "@preact/signals";
import { editorState, lastTransactions, source } from "./document";
import { about, session } from "./run";
import { workspace } from "./workspace";

/** For each line, the one where a breakpoint on it stops. It is not known until the text has been opened. */
const breakLines = computed(() =>
  session.program.value?.source === source.value ? about.value?.breakLines : undefined,
);

const breakLineOf = (line: number): number => breakLines.value?.[line - 1] ?? line;

/** The lines that have dots. The breakpoints themselves stay put, since another strategy stops on other lines. */
export const dottedLines = computed(() => [...new Set(workspace.breakpoints.value.map(breakLineOf))].filter(Boolean));

export function toggleBreakpoint(line: number) {
  const dotted = breakLineOf(line);
  const before = workspace.breakpoints.peek();
  const others = before.filter((other) => breakLineOf(other) !== dotted);
  workspace.breakpoints.value = dotted && others.length === before.length ? ordered([...before, dotted]) : others;
}

function ordered(lines: number[]): number[] {
  return [...new Set(lines)].sort((a, b) => a - b);
}

/** The lines last deleted from under their breakpoints, which get them back if they are moved, pasted or restored. */
let deleted: Line[] = [];

/** Of the lines that an edit has inserted, the nearest that has the code of a deleted one. */
function findInserted({ changes, newDoc }: Transaction, old: Line): number | undefined {
  const code = old.text.trim();
  const found: number[] = [];
  changes.iterChanges((_from, _to, from, to, inserted) => {
    if (!inserted.toString().includes(code)) return;
    for (let line = newDoc.lineAt(from).number; line <= newDoc.lineAt(to).number; line++) {
      if (newDoc.line(line).text.trim() === code) found.push(line);
    }
  });
  return found.sort((a, b) => Math.abs(a - old.number) - Math.abs(b - old.number))[0];
}

function follow(breakpoints: readonly number[], edit: Transaction): number[] {
  const { changes, newDoc, startState } = edit;
  const kept: number[] = [];
  const lost: Line[] = [];
  for (const line of linesAt(breakpoints, startState.doc)) {
    const start = changes.mapPos(line.to - line.text.trimStart().length, 1);
    const isBlank = line.text.trim() === "";
    if (isBlank || start < changes.mapPos(line.to, -1)) kept.push(newDoc.lineAt(start).number);
    else lost.push(line);
  }
  deleted = (lost.length > 0 ? lost : deleted).filter((line) => {
    const found = findInserted(edit, line);
    if (found) kept.push(found);
    return !found;
  });
  return ordered(kept);
}

export function linesAt(numbers: readonly number[], doc: Text): Line[] {
  return numbers.filter((number) => number >= 1 && number <= doc.lines).map((number) => doc.line(number));
}

workspace.opening.subscribe(() => {
  deleted = [];
});

// The clue list moves lines too, while no editor is on show.
editorState.subscribe(() => {
  const before = workspace.breakpoints.peek();
  const after = lastTransactions.filter(({ docChanged }) => docChanged).reduce(follow, before);
  if (after.join() !== before.join()) workspace.breakpoints.value = after;
});
