// A frame's pixels as indexes into at most 256 colours.
import { nearestColorIndex, quantize } from "gifenc";

/** The commonest colours are kept exactly: a ground rounded anew in each frame shows ghosts of what lay on it. */
const exactColours = 96;
const mostColours = 255;

/** Of a pixel read as one little-endian word. */
const channels = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (pixels[end] === pixels[start]) end++;
    counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + end - start);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
}

/** Pixels that are as in the frame before are left transparent, which makes the file several times smaller. */
export function encodeFrame({ data }: ImageData, before: ImageData | undefined) {
  const pixels = new Uint32Array(data.buffer);
  const earlier = before && new Uint32Array(before.data.buffer);
  const exact = commonest(pixels).slice(0, exactColours);
  const palette = [...exact.map(channels), ...quantize(data, mostColours - exact.length)];
  const known = new Map<number, number>();
  const transparentIndex = palette.length;
  const indexes = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel === earlier?.[at]) continue;
    const index = known.get(pixel) ?? nearestColorIndex(palette, channels(pixel));
    known.set(pixel, index);
    indexes[at] = index;
  }
  return { indexes, palette: [...palette, [0, 0, 0]], transparentIndex, transparent: before !== undefined };
}
