// Completion is loaded when the reader first goes into the editor.
import { Compartment } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { loadExtras } from "../app/extras";

/** What the editor needs of dist/extras.js. */
export interface Completions {
  addCompletions(view: EditorView, slot: Compartment, hasTyped: boolean): void;
}

const slot = new Compartment();

const loadOnFocus = EditorView.domEventObservers({
  focus(_, view) {
    const before = view.state.doc;
    // Updating the editor before it has read the selection that came with the focus would put the old one back.
    const selectionRead = new Promise((resolve) => setTimeout(resolve));
    selectionRead.then(loadExtras<Completions>).then(
      ({ addCompletions }) => view.hasFocus && addCompletions(view, slot, view.state.doc !== before),
      () => {}, // the editor works without it, and the next focus tries again
    );
  },
});

export const completing = slot.of(loadOnFocus);
