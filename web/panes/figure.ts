// The panes of a figure.
import { computed } from "@preact/signals";
import { about } from "../app/run";
import { workspace } from "../app/workspace";
import { type PaneName, panesAt } from "./list";

/** The panes that have something to show for the open run. */
export const offeredPanes = computed(() => panesAt("figure"));

/** What a figure shows when its address does not say. */
export const usualPanes = computed<PaneName[]>(() => {
  if (workspace.subject.value === "hanoi") return ["board", "stack", "narration"];
  if (workspace.mode.value === "compare") return ["compare"];
  if (!about.value) return ["code", "narration"];
  if (about.value.captures) return ["code", "continuations", "narration"];
  const pictures: PaneName[] = about.value.dataFirst && !about.value.towers ? ["data"] : ["board", "calls"];
  const picture = pictures.find((name) => offeredPanes.value.includes(name));
  return ["code", picture ?? "stack", about.value.searches ? "answer" : "output", "narration"];
});
