// What each pane shows.

import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { showPane, treeBeside } from "../app/layout";
import { about, state } from "../app/run";
import { type Pane, workspace } from "../app/workspace";
import { Clues } from "../author";
import { Board } from "../boards";
import { Continuations } from "../continuations/Continuations";
import { Editor } from "../editor/Editor";
import { HanoiStack } from "../hanoi/HanoiStack";
import { Cases, Lessons, Lockstep, Register } from "../hanoi/Machine";
import { RunPegs } from "../hanoi/RunPegs";
import { Output } from "../stack/Output";
import { Stack } from "../stack/Stack";
import { CallTree, SearchTree } from "../tree";
import { isPhone, Tabs } from "../ui";
import { t } from "./messages";
import { openExample } from "./navigation";

function paneLabel(name: Pane): string {
  if (name !== "board") return t.panes[name];
  if (workspace.mode.value === "compare") return t.compare;
  if (workspace.subject.value === "hanoi" || about.value?.towers) return t.pegs;
  return isPhone.value ? t.panes.board : t.search;
}

export function PaneTabs({ label, panes, front }: { label: string; panes: readonly Pane[]; front: Pane }) {
  const options = panes.map((value) => ({ value, label: paneLabel(value) }));
  return <Tabs label={label} options={options} value={front} onChange={showPane} />;
}

/** Whether there is output that the Answer does not already show. */
const hasPrinted = computed(() => {
  const { output, answer } = state.value ?? {};
  return !!output?.total && (output.from > 0 || output.text !== answer?.output);
});

/** A pane of the text's. */
export function TextPane({ name }: { name: Pane }) {
  if (workspace.subject.value === "hanoi") {
    return (
      <>
        {name === "machine" ? <Cases /> : <Lockstep onEdit={() => openExample("hanoi-recursive")} />}
        <Register />
      </>
    );
  }
  if (name === "output") return <Output />;
  if (name === "clues") return <Clues />;
  return (
    <>
      <Editor />
      {hasPrinted.value && (
        <div class="output-drawer" data-label={t.panes.output}>
          <Output />
        </div>
      )}
    </>
  );
}

function Towers() {
  const isMachine = workspace.subject.value === "hanoi";
  const searches = about.value?.searches;
  const hasTree = !isPhone.value && (isMachine || about.value?.calls);
  const frames = isMachine ? <HanoiStack /> : <Stack />;
  return (
    <>
      <div class="stage-pegs">
        <RunPegs />
        {isMachine && <Lessons />}
      </div>
      {searches && !isPhone.value && (
        <div class="stage-single stage-under">
          <SearchTree />
        </div>
      )}
      {!searches && (
        <div class={hasTree ? "stage-pair stage-under" : "stage-single stage-under"}>
          {frames}
          {hasTree && <CallTree />}
        </div>
      )}
    </>
  );
}

const pictures: Partial<Record<Pane, FunctionComponent>> = {
  board: Board,
  tree: SearchTree,
  stack: Stack,
  calls: CallTree,
  continuations: Continuations,
};

/** A pane of the picture's. A wide screen sets each tree beside the picture that it belongs to. */
export function PicturePane({ name }: { name: Pane }) {
  if (name === "board" && (workspace.subject.value === "hanoi" || about.value?.towers)) return <Towers />;
  const Picture = pictures[name] ?? Board;
  const tree = isPhone.value ? undefined : treeBeside[name];
  const Tree = tree && pictures[tree];
  return (
    <div class={Tree ? `stage-pair stage-${name}` : "stage-single"}>
      <Picture />
      {Tree && <Tree />}
    </div>
  );
}
