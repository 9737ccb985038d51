// Beside the text: line numbers that take breakpoints, and each line's failures.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  type BlockInfo,
  type EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumberMarkers,
  lineNumbers,
  ViewPlugin,
} from "@codemirror/view";
import { dottedLines, linesAt, toggleBreakpoint } from "../app/breakpoints";
import { formatCount } from "../ui";
import { marksField } from "./marks";

class Label extends GutterMarker {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Label) {
    return other.text === this.text;
  }

  override toDOM() {
    return document.createTextNode(this.text);
  }
}

const breakpoint = new (class extends GutterMarker {
  override elementClass = "code-breakpoint";
})();

const setDots = StateEffect.define<readonly number[]>();

const dotsField = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(dots, { effects, changes, newDoc }) {
    const lines = effects.find((effect) => effect.is(setDots))?.value;
    if (!lines) return dots.map(changes);
    return RangeSet.of(
      linesAt(lines, newDoc).map(({ from }) => breakpoint.range(from)),
      true,
    );
  },
  provide: (field) => lineNumberMarkers.from(field),
});

const showDots = ViewPlugin.define((view) => {
  let isOpen = true;
  // An edit changes the dots before the view has heard of it.
  const unwatch = dottedLines.subscribe(() =>
    queueMicrotask(() => isOpen && view.dispatch({ effects: setDots.of(dottedLines.peek()) })),
  );
  return {
    destroy() {
      isOpen = false;
      unwatch();
    },
  };
});

function toggleAt(view: EditorView, position: number): boolean {
  toggleBreakpoint(view.state.doc.lineAt(position).number);
  return true;
}

const onClick = { click: (view: EditorView, line: BlockInfo) => toggleAt(view, line.from) };

export const breakpointGutter = [
  dotsField,
  showDots,
  lineNumbers({ domEventHandlers: onClick }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];

export const failureGutter = gutter({
  class: "code-failures",
  side: "after",
  lineMarker({ state }, { from }) {
    const failures = state.field(marksField).marks.counts?.get(state.doc.lineAt(from).number);
    return failures ? new Label(formatCount(failures)) : null;
  },
  lineMarkerChange: ({ state, startState }) => state.field(marksField) !== startState.field(marksField, false),
});
