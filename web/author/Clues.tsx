// The clue list: the program's clues as rows that can be switched, moved and edited.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { canRedo, canUndo, redo, undo } from "../app/document";
import { showPane, workspace } from "../app/workspace";
import type { Sheet } from "../engine/calls.gen";
import { Button } from "../ui";
import { AddClue } from "./AddClue";
import { ClueRow } from "./ClueRow";
import { useDrag } from "./drag";
import { EditPuzzle } from "./EditPuzzle";
import { Refusal, useAttempt } from "./form";
import { HowTo } from "./HowTo";
import { t } from "./messages";
import { Suggest } from "./Suggest";
import { changeClue, selection, useSheet } from "./sheet";
import "./clues.css";

/** Undo and redo work from the list as they do in the editor, since the history is the same. */
function onHistoryKey(event: KeyboardEvent) {
  const isTyping = event.target instanceof Element && event.target.closest("dialog, form") !== null;
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

function Tools({ sheet }: { sheet?: Sheet }) {
  const [dialog, setDialog] = useState<"add" | "suggest">();
  const close = () => setDialog(undefined);
  useEffect(() => {
    addEventListener("keydown", onHistoryKey);
    return () => removeEventListener("keydown", onHistoryKey);
  }, []);
  return (
    <div class="clues-tools">
      <Button variant="quiet" icon="plus" class="clues-add" disabled={!sheet} onClick={() => setDialog("add")}>
        {t.addClue}
      </Button>
      {!!sheet?.forms.length && (
        <Button variant="quiet" icon="hint" label={t.suggest} onClick={() => setDialog("suggest")} />
      )}
      <EditPuzzle />
      <Button variant="quiet" icon="undo" label={t.undo} aria-disabled={!canUndo.value} onClick={undo} />
      <Button variant="quiet" icon="redo" label={t.redo} aria-disabled={!canRedo.value} onClick={redo} />
      <HowTo />
      {sheet && dialog === "add" && <AddClue sheet={sheet} onClose={close} />}
      {dialog === "suggest" && <Suggest onClose={close} />}
    </div>
  );
}

function ClueList({ readOnly }: { readOnly?: boolean }) {
  const reading = useSheet();
  const { clues } = reading;
  const list = useRef<HTMLOListElement>(null);
  const selected = selection.value?.id;
  const [announcement, setAnnouncement] = useState("");
  const { busy, failure, attempt } = useAttempt();
  /** The control that should have the focus once the rows have been redrawn. */
  const refocus = useRef<{ row: number; id?: number; control: string }>(undefined);

  useLayoutEffect(() => {
    if (!refocus.current) return;
    const { id, control } = refocus.current;
    const row = id === undefined ? refocus.current.row : clues.findIndex((clue) => clue.id === id);
    refocus.current = undefined;
    list.current?.children[Math.min(row, clues.length - 1)]?.querySelector<HTMLElement>(control)?.focus();
  }, [reading.sheet]);

  function move(row: number, to: number, control: string) {
    if (!clues[to]) return;
    attempt(async () => {
      await changeClue({ action: "move", id: clues[row].id, by: to - row });
      refocus.current = { row: to, id: clues[row].id, control };
      setAnnouncement(t.moved(to + 1, clues.length));
    });
  }

  function remove(row: number) {
    if (busy) return;
    attempt(async () => {
      await changeClue({ action: "delete", id: clues[row].id });
      refocus.current = { row, control: ".clue-select" };
      selection.value = undefined;
      setAnnouncement(t.deleted);
    });
  }

  const drag = useDrag(list, (from, to) => move(from, to, ".clue-grip"));
  const on = clues.filter((clue) => clue.on).length;
  return (
    <div class="clues">
      <div class="clues-head">
        <span>{reading.sheet && t.clueCount(on, workspace.strategy.value === "written")}</span>
        <span>{t.failuresSoFar}</span>
      </div>
      {reading.refusal && (
        <div class="clues-note">
          <Refusal failure={reading.refusal} />
          {!readOnly && <Button onClick={() => showPane("code")}>{t.showFault}</Button>}
        </div>
      )}
      <div class="clues-scroll">
        <ol ref={list} class="clues-list" aria-label={t.clues} inert={reading.refusal !== undefined}>
          {clues.map((clue, row) => (
            <ClueRow
              key={clue.id}
              clue={clue}
              row={row}
              selected={clue.id === selected}
              offset={drag.offsetOf(row)}
              onSelect={() => {
                selection.value = clue.id === selected ? undefined : { id: clue.id };
              }}
              editing={
                readOnly
                  ? undefined
                  : {
                      onSwitch: (checked) => attempt(() => changeClue({ action: checked ? "on" : "off", id: clue.id })),
                      onMove: (by, control) => move(row, row + by, control),
                      onGrab: (event) => drag.start(event, row),
                      onDelete: () => remove(row),
                    }
              }
            />
          ))}
        </ol>
        {reading.sheet && clues.length === 0 && <p class="clues-note muted">{t.noClues}</p>}
      </div>
      <Refusal failure={failure} />
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
      {!readOnly && <Tools sheet={reading.refusal ? undefined : reading.sheet} />}
    </div>
  );
}

export function Clues({ readOnly }: { readOnly?: boolean }) {
  return <ClueList key={workspace.opening.value} readOnly={readOnly} />;
}
