// Which panes the open document has, and which are in front. A wide screen shows one of the text's
// beside one of the picture's; a phone shows one in all.
import { computed, effect, signal } from "@preact/signals";
import { about } from "./run";
import { type Pane, panes, workspace } from "./workspace";

function those(...candidates: (Pane | false | undefined)[]): Pane[] {
  return candidates.filter((candidate) => typeof candidate === "string");
}

/** The panes that have been asked for since the document opened, latest first. */
const asked = signal<readonly Pane[]>([]);
let askedOf: object | undefined;

effect(() => {
  const earlier = askedOf === workspace.opening.value ? asked.peek() : [];
  askedOf = workspace.opening.value;
  asked.value = [...new Set(those(workspace.pane.value, ...earlier))];
});

const hasClues = computed(() => about.value?.searches || !!about.value?.clues.length || asked.value.includes("clues"));

export const sidePanes = computed(() =>
  workspace.subject.value === "hanoi" ? those("machine", "code") : those(hasClues.value && "clues", "code", "output"),
);

export const stagePanes = computed(() => {
  if (workspace.subject.value === "hanoi") return those("board");
  const { captures, searches, towers } = about.value ?? {};
  return those(captures && "continuations", (searches || towers) && "board", "stack");
});

export const phonePanes = computed(() => {
  if (workspace.subject.value === "hanoi") return those("board", "machine", "calls", "code");
  if (workspace.mode.value === "compare") return those("board", "clues", "code");
  const { captures, searches, towers, calls } = about.value ?? {};
  const wanted = (name: Pane) => asked.value.includes(name);
  if (searches)
    return those(
      "board",
      "clues",
      "tree",
      "code",
      captures && "continuations",
      (calls || wanted("stack")) && "stack",
      wanted("output") && "output",
    );
  return those(
    towers && "board",
    hasClues.value && "clues",
    "code",
    captures && "continuations",
    "stack",
    calls && "calls",
    "output",
  );
});

/** On a wide screen the trees are part of the pictures beside them. */
export const treeBeside: Partial<Record<Pane, Pane>> = { board: "tree", stack: "calls" };

function pictureOf(name: Pane): Pane {
  return panes.find((picture) => treeBeside[picture] === name) ?? name;
}

function front(offered: readonly Pane[], wanted: readonly Pane[]): Pane {
  return wanted.find((name) => offered.includes(name)) ?? offered[0];
}

export const sidePane = computed(() => front(sidePanes.value, [...asked.value, "machine", "code"]));
export const stagePane = computed(() => front(stagePanes.value, asked.value.map(pictureOf)));
export const phonePane = computed(() => front(phonePanes.value, asked.value));

export function showPane(name: Pane) {
  workspace.pane.value = name;
}

/** Keeps a pane in front while it is being worked in, whatever pictures an edit brings. */
export function holdPane(name: Pane) {
  if (asked.value[0] !== name) asked.value = [...new Set([name, ...asked.value])];
}
