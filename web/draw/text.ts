// Measures and shortens labels, since SVG does not lay text out.
import { findClusterBreak } from "@codemirror/state";

export type Face = "sans" | "mono";

const unitSize = 100;
const rememberedWidths = 5000;
const widths = new Map<string, number>();
const pens = new Map<Face, CanvasRenderingContext2D | null>();

/** Characters as a reader counts them. Firefox has Intl.Segmenter only from 125. */
function* graphemes(text: string): Generator<string, undefined> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = findClusterBreak(text, start);
    yield text.slice(start, end);
  }
}

function penFor(face: Face) {
  if (!pens.has(face)) {
    const pen = document.createElement("canvas").getContext("2d");
    const family = getComputedStyle(document.documentElement).getPropertyValue(`--${face}`);
    if (pen) pen.font = `600 ${unitSize}px ${family}`;
    pens.set(face, pen);
  }
  return pens.get(face);
}

/** The width of a text in the strong weight, which is the widest. */
export function textWidth(text: string, size: number, face: Face = "sans"): number {
  const key = face + text;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size > rememberedWidths) widths.clear();
    width = (penFor(face)?.measureText(text).width ?? 0) / unitSize;
    widths.set(key, width);
  }
  return width * size;
}

export function widest(texts: readonly string[], size: number, face: Face = "sans"): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, size, face)), 0);
}

/** Cuts a text to a width, between whole characters, ending it with an ellipsis. */
export function clip(text: string, width: number, size: number, face: Face = "sans"): string {
  if (textWidth(text, size, face) <= width + 0.5) return text;
  let kept = "";
  for (const segment of graphemes(text)) {
    if (kept && textWidth(`${kept}${segment}…`, size, face) > width) break;
    kept += segment;
  }
  return kept === text ? text : `${kept.trimEnd()}…`;
}

/** Splits a text between words into the two narrowest lines. A single word stays one line. */
export function halves(text: string, face: Face = "sans"): string[] {
  const breaks = [...text.matchAll(/[\s_/\p{Script=Han}-](?=\S)/gu)].map((found) => found.index + found[0].length);
  const splits = breaks.map((at) => [text.slice(0, at).trimEnd(), text.slice(at)]);
  return splits.reduce((best, lines) => (widest(lines, 1, face) < widest(best, 1, face) ? lines : best), [text]);
}

/** Breaks a word in the middle, for where it would otherwise be cut. */
export function broken(word: string): string[] {
  const letters = [...graphemes(word)];
  const middle = Math.ceil(letters.length / 2);
  return [`${letters.slice(0, middle).join("")}-`, letters.slice(middle).join("")];
}

export function initial(text: string): string {
  return graphemes(text).next().value?.toUpperCase() ?? "";
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
