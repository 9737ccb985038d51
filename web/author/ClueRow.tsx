import { computed } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { state } from "../app/run";
import { workspace } from "../app/workspace";
import { playing } from "../transport/player";
import { Button, formatCount, Icon, Switch, scrollInside, useSize } from "../ui";
import { ClueFields, type ClueText } from "./ClueFields";
import { Form } from "./form";
import type { Clue } from "./identity";
import { t } from "./messages";
import { changeClue, selection } from "./sheet";

interface Editing {
  onSwitch: (on: boolean) => void;
  /** `control` selects what should keep the focus in the row's new place. */
  onMove: (by: number, control: string) => void;
  onGrab: (event: PointerEvent) => void;
  onDelete: () => void;
}

interface ClueRowProps {
  clue: Clue;
  row: number;
  selected: boolean;
  offset: number;
  onSelect: () => void;
  /** Left out where the list is only for reading. */
  editing?: Editing;
}

const mostFailures = computed(() =>
  (state.value?.search?.clues ?? []).reduce((most, clue) => Math.max(most, clue.failures), 1),
);

/** How a clue stands in the run, as separate signals, so that a step redraws only the rows that it changes. */
function standingOf(index: number) {
  const test = () => state.value?.search?.test;
  return {
    held: computed(() => state.value?.search?.clues[index]?.status === "held"),
    failures: computed(() => state.value?.search?.clues[index]?.failures ?? 0),
    failing: computed(() => (index >= 0 && test()?.clue === index && !test()?.held ? test()?.filled : undefined)),
  };
}

function Tally({ failures }: { failures: ReturnType<typeof standingOf>["failures"] }) {
  const share = failures.value === 0 ? 0 : Math.max(0.06, failures.value / mostFailures.value);
  return (
    <span class="clue-tally numeric">
      <span>
        {formatCount(failures.value)}
        <span class="visually-hidden"> {t.failures}</span>
      </span>
      <span class="clue-bar">
        <span style={{ scale: `${share} 1` }} />
      </span>
    </span>
  );
}

function ClueEditor({ clue, typed, onClose }: { clue: Clue; typed: Partial<ClueText>; onClose: () => void }) {
  // A field that has not been touched follows the program's text.
  const text = { wording: clue.wording, code: clue.code, ...typed };
  const [box, { height }] = useSize();
  useLayoutEffect(() => box.current?.querySelector("input")?.focus({ preventScroll: true }), []);
  // The form grows when it refuses, and its buttons must stay in view.
  useLayoutEffect(() => box.current?.querySelector(".author-actions")?.scrollIntoView({ block: "nearest" }), [height]);
  return (
    <div ref={box} class="clue-more">
      <Form
        onSubmit={() => changeClue({ action: "rewrite", id: clue.id, ...text }).then(onClose)}
        action={t.save}
        onCancel={onClose}
      >
        <ClueFields
          text={text}
          onChange={(part) => {
            selection.value = { id: clue.id, typed: { ...typed, ...part } };
          }}
        />
      </Form>
    </div>
  );
}

function Actions({ clue, editing, onEdited }: { clue: Clue; editing: Editing; onEdited: () => void }) {
  const typed = selection.value?.typed;
  if (typed) {
    const close = () => {
      selection.value = { id: clue.id };
      onEdited();
    };
    return <ClueEditor clue={clue} typed={typed} onClose={close} />;
  }
  const open = () => {
    selection.value = { id: clue.id, typed: {} };
  };
  return (
    <div class="clue-more clue-actions">
      <Button icon="edit" onClick={open}>
        {t.edit}
      </Button>
      {clue.block >= 0 && (
        <>
          <Button class="clue-up" icon="up" label={t.moveUp} onClick={() => editing.onMove(-1, ".clue-up")} />
          <Button class="clue-down" icon="down" label={t.moveDown} onClick={() => editing.onMove(1, ".clue-down")} />
        </>
      )}
      <Button icon="trash" label={t.delete} onClick={editing.onDelete} />
    </div>
  );
}

function Grip({ row, editing }: { row: number; editing: Editing }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    editing.onMove(event.key === "ArrowUp" ? -1 : 1, ".clue-grip");
  }
  return (
    <button
      type="button"
      class="clue-grip"
      aria-label={t.reorder(row + 1)}
      title={t.reorderHow}
      onPointerDown={editing.onGrab}
      onKeyDown={onKeyDown}
    >
      <Icon name="grip" />
    </button>
  );
}

export function ClueRow({ clue, row, selected, offset, onSelect, editing }: ClueRowProps) {
  const textId = useId();
  const text = useRef<HTMLButtonElement>(null);
  const standing = useMemo(() => standingOf(clue.index), [clue.index]);
  const filled = standing.failing.value;

  useLayoutEffect(() => {
    if (filled !== undefined && !playing.peek())
      scrollInside(text.current?.closest(".clues-scroll"), text.current?.closest("li"));
  }, [filled]);
  useLayoutEffect(() => {
    const buttons = text.current?.closest("li")?.querySelector(".clue-actions");
    scrollInside(buttons?.closest(".clues-scroll"), buttons);
  }, [selected]);

  return (
    <li
      class={editing ? "clue" : "clue clue-fixed"}
      data-on={clue.on}
      data-selected={selected}
      data-failing={filled !== undefined}
      style={offset ? { translate: `0 ${offset}px` } : undefined}
    >
      {editing && <Switch label={clue.wording || clue.code} checked={clue.on} onChange={editing.onSwitch} />}
      <div class="clue-text">
        <button
          ref={text}
          type="button"
          class="clue-select"
          aria-label={t.clue(row + 1)}
          aria-describedby={textId}
          aria-pressed={selected}
          onClick={onSelect}
        />
        <span id={textId}>
          <span class="clue-wording">
            {clue.wording || <code>{clue.code}</code>}
            <span class="clue-held" data-held={clue.on && standing.held.value}>
              <Icon name="check" />
              <span class="visually-hidden">{t.held}</span>
            </span>
          </span>
          {clue.wording && <code class="clue-code">{clue.code}</code>}
          {workspace.conflictLines.value.includes(clue.line) && <span class="clue-conflict">{t.inConflict}</span>}
        </span>
      </div>
      {clue.on && <Tally failures={standing.failures} />}
      {editing && clue.block >= 0 && <Grip row={row} editing={editing} />}
      {filled !== undefined && (
        <p class="clue-more clue-failure">
          <Icon name="failure" />
          <span>
            <code>{filled || clue.code}</code> {t.isFalse}
          </span>
        </p>
      )}
      {editing && selected && <Actions clue={clue} editing={editing} onEdited={() => text.current?.focus()} />}
    </li>
  );
}
