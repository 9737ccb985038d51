// The views that a figure is made of, and that can be exported as pictures.
import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Answer } from "../answer";
import { type PaneName, paneNames } from "../app/address";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import { Clues } from "../author";
import { Board } from "../boards";
import { Compare } from "../compare";
import { Continuations } from "../continuations/Continuations";
import { Editor } from "../editor/Editor";
import { HanoiStack } from "../hanoi/HanoiStack";
import { Cases, Lockstep } from "../hanoi/Machine";
import { RunPegs } from "../hanoi/RunPegs";
import { Output } from "../stack/Output";
import { Stack } from "../stack/Stack";
import { Narration } from "../transport/Narration";
import { CallTree, SearchTree } from "../tree";

interface PaneProps {
  editable?: boolean;
  lines?: readonly [number, number];
}

const isHanoi = () => workspace.subject.value === "hanoi";

export const views: Record<PaneName, FunctionComponent<PaneProps>> = {
  code: ({ editable, lines }) => (isHanoi() ? <Lockstep /> : <Editor readOnly={!editable} lines={lines} />),
  clues: ({ editable }) => <Clues readOnly={!editable} />,
  board: () => (isHanoi() || about.value?.towers ? <RunPegs /> : <Board />),
  tree: SearchTree,
  calls: CallTree,
  machine: Cases,
  stack: () => (isHanoi() ? <HanoiStack /> : <Stack />),
  continuations: Continuations,
  compare: Compare,
  output: Output,
  answer: Answer,
  narration: Narration,
};

/** The panes that have something to show for the open run. */
export const offeredPanes = computed<PaneName[]>(() => {
  if (isHanoi()) return ["code", "board", "calls", "machine", "stack", "narration"];
  if (workspace.mode.value === "compare") return ["code", "compare"];
  const run = about.value;
  const needs: Partial<Record<PaneName, unknown>> = {
    clues: run?.clues.length,
    board: run?.searches || run?.towers,
    tree: run?.searches,
    calls: run?.calls,
    machine: false,
    continuations: run?.captures,
    compare: false,
  };
  return paneNames.filter((name) => !(name in needs) || needs[name]);
});

/** What a figure shows when its address does not say. */
export const usualPanes = computed<PaneName[]>(() => {
  if (isHanoi()) return ["board", "stack", "narration"];
  if (workspace.mode.value === "compare") return ["compare"];
  if (!about.value) return ["code", "narration"];
  if (about.value.captures) return ["code", "continuations", "narration"];
  const picture = (["board", "calls"] as const).find((name) => offeredPanes.value.includes(name));
  return ["code", picture ?? "stack", about.value.searches ? "answer" : "output", "narration"];
});
