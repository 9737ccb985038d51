// Completion is loaded when the reader first goes into the editor.
import { Compartment } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { loadExtras } from "../engine/page";

const slot = new Compartment();

const loadOnFocus = EditorView.domEventObservers({
  focus(_, view) {
    const before = view.state.doc;
    // Updating the editor before it has read the selection that came with the focus would put the old one back.
    const selectionRead = new Promise((resolve) => setTimeout(resolve));
    selectionRead.then(loadExtras).then(
      ({ addCompletions }) => view.hasFocus && addCompletions(view, slot, view.state.doc !== before),
      () => {}, // the editor works without it, and the next focus tries again
    );
  },
});

export const completing = slot.of(loadOnFocus);
