// What a figure and the <ambler-embed> around it say to each other.

/** From the figure: it has started and wants its program, it would like this height, or it is at this step. */
export type FigureMessage =
  { ambler: "ready" } | { ambler: "height"; height: number } | { ambler: "step"; step: string };

/** To the figure, in answer to "ready". */
export interface ProgramMessage {
  ambler: "program";
  source: string;
}

/** The height of a figure, in pixels, until it has said what it needs. */
export const usualHeight = 580;
