import { signal } from "@preact/signals";
import type { Solution, State } from "../engine/calls.gen";

/** A revealed solution, which the board shows in place of the run for as long as the run stays at that state. */
export const browsed = signal<{ solution: Solution; over: State | undefined } | undefined>(undefined);
