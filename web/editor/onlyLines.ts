import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Hides all but the lines from the first to the last. */
export function onlyLines([first, last]: readonly [number, number]): Extension {
  const hidden = Decoration.replace({ block: true });
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (first > Math.min(last, doc.lines)) return Decoration.none;
    const before = first > 1 ? [hidden.range(0, doc.line(first - 1).to)] : [];
    const after = last < doc.lines ? [hidden.range(doc.line(last + 1).from, doc.length)] : [];
    return Decoration.set([...before, ...after]);
  });
}
