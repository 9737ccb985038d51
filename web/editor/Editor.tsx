import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { composing, dispatch, editorState, lastTransactions, viewExtensions } from "../app/document";
import { about } from "../app/run";
import { leapArrow } from "./arrow";
import { completing } from "./completing";
import { breakpointGutter, failureGutter } from "./gutters";
import { type Marks, markCaretLine, marksField, reveal, setMarks } from "./marks";
import { t } from "./messages";
import { onlyLines } from "./onlyLines";
import { Problem } from "./Problem";
import { adoptRefusedStyles } from "./policy";
import { rubyHighlighting } from "./ruby";
import { runMarks } from "./runMarks";
import { wrapping } from "./wrapping";
import "./editor.css";

interface EditorProps {
  readOnly?: boolean;
  /** The first and last lines to show. */
  lines?: readonly [number, number];
}

const composition = EditorView.domEventObservers({
  compositionstart: () => {
    composing.value = true;
  },
  // The last change of a composition arrives just after its end.
  compositionend: (_, view) =>
    void setTimeout(() => {
      composing.value = view.compositionStarted;
    }),
});

function configure({ readOnly = false, lines }: EditorProps, label: string): Extension {
  return [
    rubyHighlighting,
    marksField,
    markCaretLine,
    breakpointGutter,
    failureGutter,
    leapArrow,
    composition,
    wrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.readOnly.of(readOnly),
    EditorView.editable.of(!readOnly),
    lines ? onlyLines(lines) : [],
    readOnly ? [] : [completing, bracketMatching(), indentOnInput()],
    // Mod-Enter is left for Run, and Tab for leaving the editor.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
  ];
}

/** Makes a view of the document, and keeps the two in step whichever changes. Also returns how to stop. */
function createView(parent: Element | undefined, extensions: Extension): [EditorView, () => void] {
  const configured = () => editorState.peek().update({ effects: viewExtensions.reconfigure(extensions) });
  dispatch(configured());
  const view = new EditorView({
    parent,
    state: editorState.peek(),
    dispatchTransactions(transactions) {
      view.update(transactions);
      dispatch(...transactions);
    },
  });
  adoptRefusedStyles();
  const unbind = editorState.subscribe((state) => {
    if (state === view.state) return;
    if (lastTransactions[0]?.startState === view.state) return view.update(lastTransactions);
    const another = configured();
    view.setState(another.state);
    dispatch(another);
  });
  return [view, unbind];
}

/** Shows the run's marks, and follows its line unless the reader is typing. */
function showMarks(view: EditorView, marks: Marks | undefined) {
  if (!marks || view.compositionStarted) return;
  view.dispatch({ effects: setMarks.of(marks) });
  const lit = marks.lines.findLast(({ look }) => look === "now" || look === "failing" || look === "error");
  if (view.hasFocus || !lit?.line) return;
  if (marks.leap) reveal(view, marks.leap.lands.line, marks.leap.from.line);
  else reveal(view, lit.line);
}

/** An error that opens under the editor must not push the line being typed out of sight. */
function keepCaretInSight(view: EditorView): () => void {
  const observer = new ResizeObserver(() => {
    const { doc, selection } = view.state;
    if (view.hasFocus) reveal(view, doc.lineAt(selection.main.head).number);
  });
  observer.observe(view.dom);
  return () => observer.disconnect();
}

/** The program's text, with the main run drawn in it. */
export function Editor(props: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const label = t.program;

  useLayoutEffect(() => {
    const [own, unbind] = createView(parent.current ?? undefined, configure(props, label));
    view.current = own;
    const unobserve = keepCaretInSight(own);
    // Updating the editor forces a layout, so marks wait for the frame, which needs one anyway.
    let frame = 0;
    const unwatch = runMarks.subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => showMarks(own, runMarks.peek()));
    });
    return () => {
      cancelAnimationFrame(frame);
      unwatch();
      unobserve();
      unbind();
      own.destroy();
      composing.value = false;
    };
  }, [label, props.readOnly, props.lines?.join()]);

  function show(position: number) {
    const anchor = Math.min(position, editorState.peek().doc.length);
    view.current?.focus();
    view.current?.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  return (
    <div class={about.value?.searches ? "editor editor-counts" : "editor"}>
      <div ref={parent} class="code" />
      <Problem onShow={show} canFix={!props.readOnly} />
    </div>
  );
}
