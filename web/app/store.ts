// What is open and how it is being looked at. Views read and set these signals; runs follow them.

import { batch, signal } from "@preact/signals";
import type { Document } from "../engine/calls.gen";
import { replaceDocument } from "./document";

export const strategies = ["written", "early", "forward", "propagate"] as const;
export type Strategy = (typeof strategies)[number];
export type Mode = "watch" | "play" | "compare";

/** Links store these names. */
export const panes = [
  "board",
  "clues",
  "machine",
  "code",
  "tree",
  "calls",
  "stack",
  "continuations",
  "output",
] as const;
export type Pane = (typeof panes)[number];

/** All that a link holds. */
export type { Document };

/** Where a document came from. */
interface Origin {
  /** The gallery's name for it. */
  example?: string;
  draft?: string;
  /** Someone else's program: it runs under a budget until the reader asks for more. */
  linked?: boolean;
  autoplay?: boolean;
}

/** The second run of a comparison. With no source, it runs the same text. */
interface Versus {
  strategy: Strategy;
  source?: string;
}

const defaultDisks = 5;

/** The document as it was opened. Each opening is a new object, so effects can follow it. */
export const opening = signal<(Document & Origin) | undefined>(undefined);
export const subject = signal<"hanoi" | "program">("hanoi");
export const disks = signal(defaultDisks);
export const strategy = signal<Strategy>("written");
export const versus = signal<Versus>({ strategy: "early" });
export const seed = signal<string | undefined>(undefined);
export const mode = signal<Mode>("watch");
/** The pane last asked for; the layout shows it wherever it belongs. */
export const pane = signal<Pane | undefined>(undefined);
/** The index of the clue that the reader has picked, among the clues in text order. */
export const selectedClue = signal<number | undefined>(undefined);
/** The lines of a set of clues that cannot all hold, which the editor marks. */
export const conflictLines = signal<readonly number[]>([]);
/** The lines that have breakpoints. The editor keeps them with the document. */
export const breakpoints = signal<readonly number[]>([]);

function strategyNamed(name: string | undefined): Strategy | undefined {
  return strategies.find((known) => known === name);
}

function modeOf(next: Document): Mode {
  if (next.play) return "play";
  return next.versusStrategy ? "compare" : "watch";
}

/** Opens a program or the Hanoi machine in place of what is open. */
export function openDocument(next: Document, origin: Origin = {}) {
  batch(() => {
    replaceDocument(next.source);
    subject.value = next.disks ? "hanoi" : "program";
    disks.value = next.disks || defaultDisks;
    strategy.value = strategyNamed(next.strategy) ?? "written";
    versus.value = { strategy: strategyNamed(next.versusStrategy) ?? "early", source: next.versusSource };
    seed.value = next.seed;
    mode.value = modeOf(next);
    pane.value = panes.find((known) => known === next.view);
    selectedClue.value = undefined;
    conflictLines.value = [];

    opening.value = { ...next, ...origin };
  });
}
