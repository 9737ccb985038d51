// Turns the main run's state into marks in the text.
import { computed } from "@preact/signals";
import { source } from "../app/document";
import { about, session, state } from "../app/run";
import { workspace } from "../app/workspace";
import { continuationName } from "../continuations/name";
import type { Frame, State } from "../engine/calls.gen";
import type { LineMark, Marks } from "./marks";
import { t } from "./messages";

/** A longer value would be cut off at the end of its line, and the Data pane draws it whole. */
const longestBesidePictures = 32;

/** Each variable's value, beside the line that first sets it. Of a method's frames, only the newest speaks. */
function valueHints(frames: readonly Frame[]): LineMark[] {
  const byLine = new Map<number, Map<string, string>>();
  const newest = new Map(frames.map((frame) => [frame.name, frame]));
  for (const { name, value, line } of [...newest.values()].flatMap((frame) => frame.variables)) {
    if (!line || (about.value?.dataFirst && value.length > longestBesidePictures)) continue;
    byLine.set(line, (byLine.get(line) ?? new Map()).set(name, `${name} = ${value}`));
  }
  return [...byLine].map(([line, values]) => ({ line, hint: [...values.values()].join(", ") }));
}

function marksOf({ at, stack, search, continuations, error }: State): Marks {
  const { jump, current } = continuations ?? {};
  const leap = jump &&
    current && { name: continuationName(current), from: jump.from, callcc: current.callcc, lands: current.lands };
  const failed = search?.test && !search.test.held ? search.test : undefined;
  const now = leap?.lands.line ?? at?.line;
  const lines = valueHints(stack?.frames ?? []).filter(
    ({ line }) => line !== leap?.from.line && line !== leap?.lands.line,
  );
  if (failed) lines.push({ line: failed.at.line, look: "failing", verdict: failed.filled && t.isFalse(failed.filled) });
  if (now && now !== failed?.at.line && !error) lines.push({ line: now, look: "now" });
  if (leap) lines.push({ line: leap.from.line, look: "left" });
  return { lines, leap, counts: new Map(search?.lines.map(({ line, failures }) => [line, failures])) };
}

/** Undefined while the run is of an older text, whose places no longer fit. */
export const runMarks = computed<Marks | undefined>(() => {
  const opened = session.opened.value;
  if (!state.value || !opened || !("source" in opened) || opened.source !== source.value) return undefined;
  const error = session.error.value?.span;
  const marks = session.fault.value ? { lines: [] } : marksOf(state.value);
  const conflicts = workspace.conflictLines.value.map(
    (line): LineMark => ({ line, look: "conflict", hint: t.conflict }),
  );
  const errors: LineMark[] = error ? [{ line: error.line, look: "error" }] : [];
  return { ...marks, error, lines: [...conflicts, ...marks.lines, ...errors] };
});
