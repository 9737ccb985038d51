// The workspace's marks as the board takes them, with their undo history.
import { batch, computed, signal } from "@preact/signals";
import { workspace } from "../app/workspace";
import { type Marks, noMarks } from "./marks";

/** Links and storage hold this spelling; docs/sharing.md describes it. */
function spell({ placed, crossed, links }: Marks): string | undefined {
  const words = [
    ...placed.map(({ choice, position }) => `p${choice}-${position}`),
    ...crossed.map(({ choice, position }) => `x${choice}-${position}`),
    ...links.map(({ a, b, same }) => `${same ? "s" : "d"}${a}-${b}`),
  ];
  return words.join(".") || undefined;
}

function parse(text: string | undefined): Marks {
  if (!text) return noMarks;
  const marks: Marks = { placed: [], crossed: [], links: [] };
  for (const [, kind, first, second] of text.matchAll(/([pxsd])(\d+)-(\d+)/g)) {
    const [a, b] = [Number(first), Number(second)];
    if (kind === "p") marks.placed.push({ choice: a, position: b });
    else if (kind === "x") marks.crossed.push({ choice: a, position: b });
    else marks.links.push({ a, b, same: kind === "s" });
  }
  return marks;
}

/** Marks that came from storage, a link or another tab start a new history. */
const unplayed = computed(() => [parse(workspace.marks.value)]);

/** The newest marks come last. It outlasts a look at the search. */
const history = signal<{ source: string; turns: readonly Marks[]; spelled: string | undefined } | undefined>(undefined);

export function marksFor(source: string) {
  const turns = () => {
    const played = history.value;
    return played?.source === source && played.spelled === workspace.marks.value ? played.turns : unplayed.value;
  };
  const newest = (all: readonly Marks[]) => all[all.length - 1];
  const show = (next: readonly Marks[]) =>
    batch(() => {
      history.value = { source, turns: next, spelled: spell(newest(next)) };
      workspace.marks.value = history.value.spelled;
    });
  return {
    marks: newest(turns()),
    canUndo: turns().length > 1,
    change: (make: (marks: Marks) => Marks) => show([...turns(), make(newest(turns()))]),
    undo: () => show(turns().slice(0, Math.max(1, turns().length - 1))),
  };
}
