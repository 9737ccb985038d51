// Beside the text: line numbers that take breakpoints, and each line's failures.
import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  type BlockInfo,
  type EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumberMarkers,
  lineNumbers,
} from "@codemirror/view";
import { computed } from "@preact/signals";
import { editorState } from "../app/document";
import { workspace } from "../app/workspace";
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

const toggle = StateEffect.define<number>();

function linesOf(markers: RangeSet<GutterMarker>, { doc }: EditorState): number[] {
  const lines = new Set<number>();
  for (const cursor = markers.iter(); cursor.value; cursor.next()) lines.add(doc.lineAt(cursor.from).number);
  return [...lines];
}

function markersAt(lines: readonly number[], { doc }: EditorState): RangeSet<GutterMarker> {
  return RangeSet.of(
    lines.filter((line) => line <= doc.lines).map((line) => breakpoint.range(doc.line(line).from)),
    true,
  );
}

/** Breakpoints stay with their lines through edits. */
const breakpointField = StateField.define<RangeSet<GutterMarker>>({
  create: (state) => markersAt(workspace.breakpoints.peek(), state),
  update(markers, { effects, changes, docChanged, state }) {
    const toggled = effects.find((effect) => effect.is(toggle))?.value;
    if (!toggled && !(docChanged && markers.size > 0)) return markers;
    const lines = new Set(linesOf(markers.map(changes), state));
    if (toggled && !lines.delete(toggled)) lines.add(toggled);
    return markersAt([...lines], state);
  },
  provide: (field) => lineNumberMarkers.from(field),
});

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(position).number) });
  return true;
}

const onClick = { click: (view: EditorView, line: BlockInfo) => toggleAt(view, line.from) };

export const breakpointGutter = [
  breakpointField,
  lineNumbers({ domEventHandlers: onClick }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];

// The clue list moves lines too, while no editor is on show.
const documentMarkers = computed(() => editorState.value.field(breakpointField, false));
documentMarkers.subscribe((markers) => {
  if (markers) workspace.breakpoints.value = linesOf(markers, editorState.peek());
});

export const failureGutter = gutter({
  class: "code-failures",
  side: "after",
  lineMarker({ state }, { from }) {
    const failures = state.field(marksField).marks.counts?.get(state.doc.lineAt(from).number);
    return failures ? new Label(formatCount(failures)) : null;
  },
  lineMarkerChange: ({ state, startState }) => state.field(marksField) !== startState.field(marksField, false),
});
