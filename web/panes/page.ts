// The panes of the page, and which are in front. A wide screen shows one of the text's
// beside one of the picture's; a phone shows one in all.
import { computed, effect, signal } from "@preact/signals";
import { workspace } from "../app/workspace";
import { type PaneName, paneNames, panes, panesAt } from "./list";

/** The panes that have been asked for since the document opened, latest first. */
const asked = signal<readonly PaneName[]>([]);
let askedOf: object | undefined;

const named = (name: string | undefined) => paneNames.filter((known) => known === name);
const isText = (name: PaneName) => "side" in panes[name].ranks;

effect(() => {
  const earlier = askedOf === workspace.opening.value ? asked.peek() : named(workspace.otherPane.peek());
  askedOf = workspace.opening.value;
  const latest = [...new Set([...named(workspace.pane.value), ...earlier])];
  asked.value = latest;
  workspace.otherPane.value = latest.find((name) => isText(name) !== isText(latest[0]));
});

export const sidePanes = computed(() => panesAt("side", asked.value));
export const stagePanes = computed(() => panesAt("stage", asked.value));
export const phonePanes = computed(() => panesAt("phone", asked.value));

function front(offered: readonly PaneName[], wanted: readonly string[]): PaneName {
  return wanted.flatMap((name) => offered.filter((each) => each === name))[0] ?? offered[0];
}

const pictureOf = (name: PaneName) => panes[name].beside ?? name;

export const sidePane = computed(() => front(sidePanes.value, [...asked.value, "machine", "code"]));
export const stagePane = computed(() => front(stagePanes.value, asked.value.map(pictureOf)));
export const phonePane = computed(() => front(phonePanes.value, asked.value));
