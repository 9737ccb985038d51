// What is open and how it is being looked at. Views read and set its signals, and runs follow them.
// Addresses, links, drafts and figures come in through `openDocument` and go out through `currentDocument`.
import { batch, type Signal, signal } from "@preact/signals";
import type { Document } from "../engine/calls.gen";
import { replaceDocument, source } from "./document";

export const strategies = ["written", "early", "forward", "propagate"] as const;
export type Strategy = (typeof strategies)[number];
export type Mode = "watch" | "play" | "compare";

/** All that a link holds. */
export type { Document };

/** Where a document came from. */
interface Origin {
  /** The gallery's name for it. */
  example?: string;
  draft?: string;
  fileName?: string;
  /** Someone else's program: it runs under a budget until the reader asks for more. */
  linked?: boolean;
  autoplay?: boolean;
}

export type Opening = Document & Origin;

/** The second run of a comparison. With no source, it runs the same text. */
interface Versus {
  strategy: Strategy;
  source?: string;
}

const defaultDisks = 5;

const fields: { open: (opening: Opening) => void; write: () => Partial<Document> | false }[] = [];

/** A signal that each opening sets by `read`, and that `write` puts into a document where it applies. */
function field<T>(read: (opening: Opening) => T, write?: (value: T) => Partial<Document> | false): Signal<T> {
  const held = signal(read({ source: "", disks: defaultDisks }));
  const open = (opening: Opening) => {
    held.value = read(opening);
  };
  fields.push({ open, write: () => write?.(held.value) ?? false });
  return held;
}

/** A field that is one of the document's, as it stands. */
function plain<Name extends keyof Document>(name: Name, applies = () => true): Signal<Document[Name]> {
  return field(
    (opening: Document) => opening[name],
    (value) => applies() && { [name]: value },
  );
}

function strategyNamed(name: string | undefined): Strategy | undefined {
  return strategies.find((known) => known === name);
}

function modeOf({ play, versusStrategy, disks }: Document): Mode {
  if (play) return "play";
  return versusStrategy && !disks ? "compare" : "watch";
}

const isProgram = (): boolean => workspace.subject.value === "program";
const isIn = (mode: Mode): boolean => workspace.mode.value === mode;

export const workspace = {
  /** The document as it was opened. Each opening is a new object, so effects can follow it. */
  opening: signal<Opening | undefined>(undefined),
  subject: field<"hanoi" | "program">(({ disks }) => (disks ? "hanoi" : "program")),
  disks: field(
    ({ disks }) => disks || defaultDisks,
    (disks) => !isProgram() && { disks },
  ),
  strategy: field(
    ({ strategy }) => strategyNamed(strategy) ?? "written",
    (strategy) => isProgram() && strategy !== "written" && { strategy },
  ),
  seed: plain("seed", isProgram),
  /** Where the main run is, or on opening, where it is going. To move the run, use its session. */
  step: plain("step"),
  mode: field(modeOf, (mode) => mode === "play" && { play: true }),
  /** The pane last asked for; the layout shows it wherever it belongs. */
  pane: plain("view"),
  /** The pane last asked for in the other column of a wide page. */
  otherPane: plain("otherView"),
  versus: field<Versus>(
    (opening) => ({ strategy: strategyNamed(opening.versusStrategy) ?? "early", source: opening.versusSource }),
    (versus) => isIn("compare") && { versusStrategy: versus.strategy, versusSource: versus.source },
  ),
  /** Where the second run is, once the main run has ended. Until then it keeps level. */
  versusStep: plain("versusStep", () => isIn("compare")),
  /** The lines that have breakpoints. The editor keeps them with their text. */
  breakpoints: field<readonly number[]>(
    ({ breakpoints }) => breakpoints?.split(".").map(Number) ?? [],
    (lines) => isProgram() && lines.length > 0 && { breakpoints: lines.join(".") },
  ),
  /** What the reader has done to the data pictures, as docs/data.md spells it. */
  pictures: plain("pictures", isProgram),
  /** What the call tree adds, joined by dots: helpers, returns, repeats. */
  calls: plain("calls", isProgram),
  /** A player's marks on a puzzle, and moves in a game of Hanoi, as docs/sharing.md spells them. */
  marks: plain("marks", () => isIn("play") && isProgram()),
  moves: plain("moves", () => isIn("play") && !isProgram()),
  /** The draft that the program is saved in, once it has one. */
  draft: field(({ draft }) => draft),
  /** The file that the draft was opened from. */
  fileName: field(({ fileName }) => fileName),
  /** The index of the clue that the reader has picked, among the clues in text order. */
  selectedClue: field<number | undefined>(() => undefined),
  /** The lines of a set of clues that cannot all hold, which the editor marks. */
  conflictLines: field<readonly number[]>(() => []),
};

export function showPane(name: string | undefined) {
  workspace.pane.value = name;
}

/** Opens a program or the Hanoi machine in place of what is open. */
export function openDocument(next: Opening, origin: Origin = {}) {
  const opening = { ...next, ...origin };
  // Going back from a mode opens the draft again, and its undo history should last.
  const isSameText = opening.draft && opening.draft === workspace.draft.peek() && next.source === source.peek();
  batch(() => {
    for (const { open } of fields) open(opening);
    if (!isSameText) replaceDocument(next.source);
    workspace.opening.value = opening;
  });
}

/** All that is on screen, a player's marks and moves included. */
export function currentDocument(): Document {
  return Object.assign({ source: isProgram() ? source.value : "" }, ...fields.map(({ write }) => write()));
}

/** A document's puzzle for someone else to play, with no marks, step or pane that could give the answer away. */
export function freshPuzzle({ source, disks, seed }: Document): Document {
  return { source, disks, seed, play: true };
}
