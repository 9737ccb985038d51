import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leapArrow } from "./arrow";
import { failureGutter } from "./gutters";
import { type Marks, marksField, setMarks } from "./marks";
import { t } from "./messages";
import { onlyLines } from "./onlyLines";
import { adoptRefusedStyles } from "./policy";
import { rubyHighlighting } from "./ruby";
import { wrapping } from "./wrapping";
import "./editor.css";

interface ListingProps {
  text: string;
  marks: Marks;
  /** The first and last lines to show. */
  lines?: readonly [number, number];
  /** For a picture: with all that the editor draws, and even the lines that are out of sight. */
  whole?: boolean;
}

/** A text apart from the editor's, to be read with its marks. */
export function Listing({ text, marks, lines, whole }: ListingProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const label = t.program;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        rubyHighlighting,
        marksField,
        lineNumbers(),
        whole ? [failureGutter, leapArrow] : [],
        wrapping,
        lines ? onlyLines(lines) : [],
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ],
    });
    // CodeMirror does this for printing, and has no public switch for it.
    if (whole) Reflect.get(view.current, "viewState").printing = true;
    adoptRefusedStyles();
    return () => view.current?.destroy();
  }, [text, label, lines?.join()]);

  useLayoutEffect(() => view.current?.dispatch({ effects: setMarks.of(marks) }));

  return <div ref={parent} class="code code-listing" />;
}
