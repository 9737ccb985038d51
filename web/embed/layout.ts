// Where a figure's panes go. Heights depend on the panes, the program and the width and never on the step,
// so that the post around a figure does not jump as it plays.
import type { PaneName } from "../panes";

/** Panes that run across the figure under the others, with their least heights. */
const strips: Partial<Record<PaneName, { wide: number; narrow: number }>> = {
  output: { wide: 76, narrow: 76 },
  answer: { wide: 88, narrow: 140 },
};

const tallestAnswer = 320;
const pictureHeight = 390;
const textHeight = { wide: 320, narrow: 240 };
const comparisonHeight = { wide: 450, narrow: 380 };
const texts: readonly PaneName[] = ["code", "clues", "machine", "stack"];
const code = { line: 21, character: 7.5, gutters: 110, padding: 24, leastLines: 4 };
const play = { board: 520, clue: 42, most: 920 };
/** Continuations sets two stacks side by side, over a list. It just fits beside the code in a blog's column. */
const continuations = { width: 330, height: 560 };
const narrowestPane = 290;
const leastRowHeight = 220;
const mostColumns = 3;

export interface Row {
  panes: PaneName[];
  height: number;
  /** Whether the row gives and takes height when the frame is not the size that was asked for. */
  stretches: boolean;
}

/** About how high code is once its long lines have wrapped. */
function codeHeight(lines: readonly string[], width: number): number {
  const perLine = Math.max(1, (width - code.gutters) / code.character);
  const wrapped = lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / perLine)), 0);
  return Math.max(wrapped, code.leastLines) * code.line + code.padding;
}

export function arrange(panes: readonly PaneName[], width: number, codeLines: readonly string[]): Row[] {
  const narrowest = panes.includes("continuations") ? continuations.width : narrowestPane;
  const columns = Math.max(1, Math.min(mostColumns, Math.floor(width / narrowest)));
  const size = width < 2 * narrowestPane ? "narrow" : "wide";
  const boxes = panes.filter((name) => !(name in strips) && name !== "narration" && name !== "compare");
  const perRow = Math.ceil(boxes.length / Math.ceil(boxes.length / columns));
  const paneHeight = (name: PaneName) => {
    if (name === "code") return Math.min(textHeight[size], codeHeight(codeLines, width / perRow));
    if (name === "continuations") return continuations.height;
    return texts.includes(name) ? textHeight[size] : pictureHeight;
  };

  const rows: Row[] = [];
  for (let at = 0; at < boxes.length; at += perRow) {
    const row = boxes.slice(at, at + perRow);
    rows.push({ panes: row, height: Math.max(...row.map(paneHeight)), stretches: true });
  }
  if (panes.includes("compare")) rows.push({ panes: ["compare"], height: comparisonHeight[size], stretches: true });
  const alone = rows.length === 0;
  for (const name of panes) {
    const height = strips[name]?.[size];
    if (height) rows.push({ panes: [name], height: alone ? 2 * height : height, stretches: alone });
  }
  return rows;
}

export function heightOf(rows: readonly Row[]): number {
  return rows.reduce((sum, row) => sum + row.height, 0);
}

function leastHeightOf(rows: readonly Row[]): number {
  return rows.reduce((sum, row) => sum + (row.stretches ? Math.min(row.height, leastRowHeight) : row.height), 0);
}

/** Whether the frame is so low that the panes had better take turns. A comparison drives the clock, so it must stay. */
export function isCramped(rows: readonly Row[], height: number): boolean {
  if (height === 0 || rows.length < 2 || rows.some(({ panes }) => panes.includes("compare"))) return false;
  return height < leastHeightOf(rows) - 1;
}

/** Gives the answer the height that it needs, as far as the other rows can spare it in a stage of this height. */
export function withAnswer(rows: readonly Row[], needed: number, stageHeight = Number.POSITIVE_INFINITY): Row[] {
  const spare = stageHeight - leastHeightOf(rows);
  return rows.map((row) =>
    row.panes.includes("answer")
      ? { ...row, height: Math.max(row.height, Math.min(needed, tallestAnswer, row.height + spare)) }
      : row,
  );
}

/** A puzzle to play shows all its clues, within the 1,000 pixels that WordPress allows a figure. */
export function playHeight(clues: number): number {
  return Math.min(play.board + clues * play.clue, play.most);
}
