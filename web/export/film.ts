// A range of steps as a GIF, with each step's sentence beneath it.
import { GIFEncoder } from "gifenc";
import { encodeFrame } from "./palette";
import { loadImage, margin, type Picture, token } from "./picture";
import { createCanvas, probe } from "./svg";

export interface Frame {
  picture: Picture;
  caption: string;
  milliseconds: number;
}

type Size = Pick<Picture, "width" | "height">;

const longestSide = 1000;
const largestScale = 1.5;
const fontSize = 15;
const lineHeight = 21;
const mostCaptionLines = 3;
/** A narrow picture is given this width, to leave its sentences room. */
const leastCaptionedWidth = 440;
const keepLastFrame = 1; // GIF's "do not dispose"

/** A word or a Chinese character, with the punctuation and spaces after it. */
const unbreakable = /\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]+\s*|\s+/gu;

const captionFont = () => `${fontSize}px ${token("--sans")}`;

function wrap(text: string, width: number): string[] {
  if (!text) return [];
  probe.font = captionFont();
  const lines: string[] = [];
  let line = "";
  for (const [segment] of text.matchAll(unbreakable)) {
    if (line && probe.measureText(line + segment.trimEnd()).width > width) {
      lines.push(line);
      line = "";
    }
    line += segment;
  }
  lines.push(line);
  if (lines.length > mostCaptionLines) lines[mostCaptionLines - 1] += "…";
  return lines.slice(0, mostCaptionLines);
}

async function draw(context: CanvasRenderingContext2D, picture: Picture, caption: string[], room: Size) {
  context.drawImage(await loadImage(picture), Math.round((room.width - picture.width) / 2), 0);
  context.fillStyle = token("--ink");
  context.font = captionFont();
  const width = room.width - 2 * margin;
  for (const [index, line] of caption.entries()) {
    context.fillText(line, margin, room.height + fontSize + index * lineHeight, width);
  }
}

export async function toGIF(frames: Frame[], signal: AbortSignal): Promise<Blob> {
  const isCaptioned = frames.some(({ caption }) => caption);
  const room = {
    width: Math.max(isCaptioned ? leastCaptionedWidth : 0, ...frames.map(({ picture }) => picture.width)),
    height: Math.max(...frames.map(({ picture }) => picture.height)),
  };
  const captions = frames.map(({ caption }) => wrap(caption, room.width - 2 * margin));
  const captionHeight = Math.max(...captions.map((lines) => lines.length)) * lineHeight + margin;
  const wholeHeight = room.height + (isCaptioned ? captionHeight : 0);
  const scale = Math.min(largestScale, longestSide / Math.max(room.width, wholeHeight));
  const [width, height] = [Math.round(room.width * scale), Math.round(wholeHeight * scale)];
  const context = createCanvas(width, height);
  context.scale(scale, scale);

  const encoder = GIFEncoder();
  let before: ImageData | undefined;
  for (const [index, frame] of frames.entries()) {
    context.fillStyle = frame.picture.ground;
    context.fillRect(0, 0, room.width + 1, wholeHeight + 1);
    await draw(context, frame.picture, captions[index], room);
    signal.throwIfAborted();
    const pixels = context.getImageData(0, 0, width, height);
    const { indexes, ...colours } = encodeFrame(pixels, before);
    encoder.writeFrame(indexes, width, height, { ...colours, delay: frame.milliseconds, dispose: keepLastFrame });
    before = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
