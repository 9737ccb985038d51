// The jumps that make sense in the open run.
import { computed } from "@preact/signals";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import type { Target } from "../engine/calls.gen";
import type { IconName } from "../ui";
import { changes } from "./changes";
import type { t } from "./messages";

interface JumpKind {
  name: keyof typeof t.next;
  icon: IconName;
  target: Target;
  /** Its own key, which with Shift goes back. */
  key?: string;
}

/** Whether the run has calls to step over and out of; a solver's has none. */
export const hasCalls = computed(() => (about.value?.strategy ?? "written") === "written");

const changeJump: JumpKind = { name: "change", icon: "edit", target: { until: "change" }, key: "C" };
const takeBackJump: JumpKind = { name: "takeBack", icon: "undo", target: { until: "takeback" }, key: "T" };

/** The most useful come first. */
export const jumpKinds = computed<JumpKind[]>(() => {
  const { kind, searches, captures, towers, calls } = about.value ?? {};
  const isHanoi = kind === "hanoi";
  const { any, takeBacks } = changes.value;
  const offered: [unknown, JumpKind][] = [
    [isHanoi || towers, { name: "move", icon: "move", target: { until: "move" } }],
    [captures, { name: "resume", icon: "undo", target: { until: "resume" } }],
    [searches, { name: "failure", icon: "square", target: { until: "backtrack" } }],
    [searches, { name: "solution", icon: "diamond", target: { until: "solution" } }],
    [
      workspace.selectedClue.value !== undefined,
      { name: "clue", icon: "square", target: { until: "clue", clue: workspace.selectedClue.value } },
    ],
    [captures, { name: "capture", icon: "circle", target: { until: "capture" } }],
    [any, changeJump],
    [takeBacks, takeBackJump],
    [hasCalls.value && (isHanoi || calls), { name: "return", icon: "return", target: { until: "return" } }],
    [hasCalls.value && (isHanoi || calls), { name: "call", icon: "call", target: { until: "call" } }],
    [workspace.breakpoints.value.length > 0, { name: "breakpoint", icon: "dot", target: { until: "breakpoint" } }],
  ];
  return offered.filter(([applies]) => applies).map(([, jump]) => jump);
});
