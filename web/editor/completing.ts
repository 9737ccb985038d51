// Completion is loaded when the reader first goes into the editor.
import { Compartment } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { loadExtras } from "../engine/page";

const slot = new Compartment();

const loadOnFocus = EditorView.domEventObservers({
  focus(_, view) {
    const before = view.state.doc;
    loadExtras().then(
      ({ addCompletions }) => view.hasFocus && addCompletions(view, slot, view.state.doc !== before),
      () => {}, // the editor works without it, and the next focus tries again
    );
  },
});

export const completing = slot.of(loadOnFocus);
