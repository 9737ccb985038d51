// The panes as the page sets them out.
import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { about, state } from "../app/run";
import { documentTitle } from "../app/title";
import { showPane, workspace } from "../app/workspace";
import { Board } from "../boards";
import { Data } from "../data";
import { createDraft } from "../drafts";
import { HanoiStack } from "../hanoi/HanoiStack";
import { Cases, Lessons, Lockstep, Register } from "../hanoi/Machine";
import { RunPegs } from "../hanoi/RunPegs";
import { type PaneName, paneNames, panes } from "../panes";
import { Output } from "../stack/Output";
import { Stack } from "../stack/Stack";
import { CallTree, SearchTree } from "../tree";
import { isPhone, Tabs } from "../ui";
import { t } from "./messages";

export function paneLabel(name: PaneName): string {
  const { words } = panes[name];
  if (name !== "board") return words.tab ?? words.name;
  if (workspace.mode.value === "compare") return t.compare;
  if (workspace.subject.value === "hanoi" || about.value?.towers) return t.pegs;
  return isPhone.value ? (words.tab ?? words.name) : t.search;
}

export function PaneTabs({ label, panes, front }: { label: string; panes: readonly PaneName[]; front: PaneName }) {
  const options = panes.map((value) => ({ value, label: paneLabel(value) }));
  return <Tabs label={label} options={options} value={front} onChange={showPane} />;
}

const wholeText = (pieces?: { text: string }[], text?: string) => pieces?.map((piece) => piece.text).join("") ?? text;

/** Whether there is output that the Answer does not already show. */
const hasPrinted = computed(() => {
  const { output, answer } = state.value ?? {};
  return (
    !!output?.total &&
    (output.from > 0 || wholeText(output.pieces, output.text) !== wholeText(answer?.pieces, answer?.output))
  );
});

/** A pane of the text's. */
export function TextPane({ name }: { name: PaneName }) {
  if (workspace.subject.value === "hanoi") {
    return (
      <>
        {name === "machine" ? (
          <Cases />
        ) : (
          <Lockstep onEdit={(source) => createDraft({ source, view: "code" }, documentTitle())} />
        )}
        <Register />
      </>
    );
  }
  const { View } = panes[name];
  return (
    <>
      <View key={name} editable />
      {name === "code" && hasPrinted.value && (
        <div class="output-drawer" data-label={panes.output.words.name}>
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
  // A program that makes no calls keeps its stack in its data.
  const Frames = isMachine ? HanoiStack : about.value?.data && !about.value.calls ? Data : Stack;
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
          <Frames />
          {hasTree && <CallTree />}
        </div>
      )}
    </>
  );
}

/** The data over what belongs with it, and their tree beside them. */
function DataOver({ Under, Tree }: Record<"Under" | "Tree", FunctionComponent>) {
  return (
    <div class="stage-pair stage-data">
      <Data>
        <Under />
      </Data>
      <Tree />
    </div>
  );
}

/** A pane of the picture's. A wide screen sets each tree beside the picture that it belongs to. */
export function PicturePane({ name }: { name: PaneName }) {
  if (name === "board" && (workspace.subject.value === "hanoi" || about.value?.towers)) return <Towers />;
  const { calls, dataFirst } = (!isPhone.value && about.value) || {};
  if (name === "data" && calls) return <DataOver key={name} Under={Stack} Tree={CallTree} />;
  if (name === "board" && dataFirst) return <DataOver key={name} Under={Board} Tree={SearchTree} />;
  const Picture = panes[name].View;
  const tree = isPhone.value ? undefined : paneNames.find((other) => panes[other].beside === name);
  const Tree = tree && panes[tree].View;
  return (
    <div class={Tree ? `stage-pair stage-${name}` : "stage-single"}>
      <Picture />
      {Tree && <Tree />}
    </div>
  );
}
