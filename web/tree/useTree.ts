// Fetches the unfolded part of the main run's tree, step by step, and keeps the reader's folding.
import { useState } from "preact/hooks";
import { useLatest } from "../app/ask";
import { session, state } from "../app/run";
import type { Node } from "../engine/calls.gen";
import type { Stepper } from "../engine/page";
import { pause } from "../transport/player";
import type { TreeViewProps } from "./TreeView";

const none: readonly Node[] = [];
const untouched: ReadonlyMap<string, boolean> = new Map();

export function useTree(stepper: Stepper, kind: "search" | "calls", helpers = false) {
  const [folds, setFolds] = useState(untouched);
  const asked = state.value;
  const reply = useLatest(
    async (signal) => {
      const ids = (folded: boolean) => [...folds.keys()].filter((id) => folds.get(id) === folded);
      const tree = await stepper.call("tree", { kind, helpers, fold: ids(true), unfold: ids(false) }, { signal });
      return { ...tree, state: tree.step === asked?.step ? asked : stepper.state };
    },
    [asked, folds, helpers],
  );
  const view: Pick<TreeViewProps, "nodes" | "opened" | "onGo" | "onFold" | "onTidy"> = {
    nodes: reply?.nodes ?? none,
    opened: (id) => folds.get(id) === false,
    onGo(step) {
      pause();
      session.seek(step);
    },
    onFold: (id, folded) => setFolds(new Map(folds).set(id, folded)),
    onTidy: folds.size > 0 ? () => setFolds(untouched) : undefined,
  };
  /** The state that the tree belongs to, which may be a moment behind the page's. */
  return { view, summary: reply?.calls, state: reply?.state };
}
