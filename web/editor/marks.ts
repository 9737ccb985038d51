// What a run shows in the text. Hints are drawn by CSS, so that they never become part of the text.
import { type Range, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import type { Span } from "../engine/calls.gen";

export interface LineMark {
  line: number;
  /** "now" is the step's line, and "left" the line that a resume jumped from. */
  look?: "now" | "failing" | "left" | "conflict" | "error";
  /** Words after the end of the line. */
  hint?: string;
  /** Words over the right-hand end of the line, which are never cut off. */
  verdict?: string;
}

export interface Leap {
  name: string;
  from: Span;
  callcc: Span;
  lands: Span;
}

export interface Marks {
  lines: LineMark[];
  error?: Span;
  leap?: Leap;
  /** Failures so far, by line. */
  counts?: ReadonlyMap<number, number>;
}

export const setMarks = StateEffect.define<Marks>();

/** What a hint adds to its line. Room is short, so it does not repeat the name that the line assigns. */
function newsIn(hint: string, line: string): string {
  const [, name, value] = /^\s*([^\s=]+)\s*=(?!=)([^#]*)/.exec(line) ?? [];
  if (!name || !hint.startsWith(`${name} = `)) return hint;
  const now = hint.slice(`${name} = `.length);
  return now === value.trim() ? "" : `→ ${now}`;
}

function decorate({ lines, error }: Marks, text: Text): DecorationSet {
  const ranges: Range<Decoration>[] = lines
    .filter(({ line }) => line >= 1 && line <= text.lines)
    .map(({ line, look, hint, verdict }) => {
      const news = hint && newsIn(hint, text.line(line).text);
      const attributes = { ...(news && { "data-hint": news }), ...(verdict && { "data-verdict": verdict }) };
      return Decoration.line({ class: look && `code-${look}`, attributes }).range(text.line(line).from);
    });
  if (error && error.line > 0 && text.length > 0) {
    const to = Math.min(Math.max(error.to, error.from + 1), text.length);
    ranges.push(Decoration.mark({ class: "code-fault" }).range(Math.min(error.from, to - 1), to));
  }
  return Decoration.set(ranges, true);
}

class LineLook extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: LineLook) {
    return other.elementClass === this.elementClass;
  }
}

/** Carries each line's look across the gutters. */
function gutterLooks({ lines }: Marks, text: Text): RangeSet<GutterMarker> {
  const looks = lines.filter(({ line, look }) => look && line >= 1 && line <= text.lines);
  return RangeSet.of(
    looks.map(({ line, look }) => new LineLook(`gutter-${look}`).range(text.line(line).from)),
    true,
  );
}

/** The marks, and their decorations, which follow edits until the next run replaces them. */
export const marksField = StateField.define<{
  marks: Marks;
  decorations: DecorationSet;
  looks: RangeSet<GutterMarker>;
}>({
  create: () => ({ marks: { lines: [] }, decorations: Decoration.none, looks: RangeSet.empty }),
  update(value, transaction) {
    const marks = transaction.effects.find((effect) => effect.is(setMarks))?.value;
    if (marks)
      return { marks, decorations: decorate(marks, transaction.newDoc), looks: gutterLooks(marks, transaction.newDoc) };
    if (!transaction.docChanged) return value;
    return {
      marks: { ...value.marks, leap: undefined },
      decorations: value.decorations.map(transaction.changes),
      looks: value.looks.map(transaction.changes),
    };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ decorations }) => decorations),
    gutterLineClass.from(field, ({ looks }) => looks),
  ],
});

const caretLine = Decoration.line({ class: "code-caret" });

/** Tells the styles which line holds the caret. */
export const markCaretLine = EditorView.decorations.compute(["selection", "doc"], ({ doc, selection }) =>
  Decoration.set(caretLine.range(doc.lineAt(selection.main.head).from)),
);

/** Scrolls the editor, and nothing around it, until a stretch of lines is in sight; failing that, its first. */
export function reveal(view: EditorView, first: number, second = first) {
  view.requestMeasure({
    key: reveal,
    read: ({ state: { doc }, scrollDOM }) => {
      const [main, other] = [first, second].map((line) => view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from));
      const height = scrollDOM.clientHeight - 2 * view.defaultLineHeight;
      const bothFit = Math.abs(main.top - other.top) + main.height <= height;
      const top = bothFit ? Math.min(main.top, other.top) : main.top;
      const bottom = bothFit ? Math.max(main.bottom, other.bottom) : main.bottom;
      const inSight =
        top >= scrollDOM.scrollTop && bottom + view.defaultLineHeight <= scrollDOM.scrollTop + scrollDOM.clientHeight;
      return inSight ? undefined : (top + bottom - scrollDOM.clientHeight) / 2;
    },
    write: (top) => {
      if (top !== undefined) view.scrollDOM.scrollTop = top;
    },
  });
}
