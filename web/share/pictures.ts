// Takes pictures of a view: of one moment, or of a range of them.
import { session, state } from "../app/run";
import { loadPart } from "../engine/page";
import type { Clock } from "../transport/clock";
import { scrubbing } from "../transport/player";
import { t } from "./messages";

const loadExporters = () => loadPart<typeof import("../export")>("export.js", "amblerExport");

const mostFrames = 120n;
/** In milliseconds: a frame lasts long enough to read, unless that would make the film too long. */
const frameTime = { longest: 800, shortest: 120, whole: 20_000, last: 2000 };
const mostRoundsToSettle = 30;

/** What a film is wound through: a run, a comparison or the moves of a game. */
export interface Reel extends Pick<Clock, "position" | "total" | "complete" | "seek" | "stop"> {
  /** What goes under the picture at this position. */
  sentence: () => string;
}

/** Waits until a view, which may first ask the engine for its part of the state, has stopped changing. */
async function settle(stage: Element) {
  let changed = true;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(stage, { subtree: true, childList: true, attributes: true, characterData: true });
  for (let round = 0; changed && round < mostRoundsToSettle; round++) {
    changed = false;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await session.stepper.peek()?.call("extent"); // answered after the view's own questions
    await new Promise(requestAnimationFrame);
  }
  observer.disconnect();
}

/** `stage` is a selector for the view, or for a box around it. */
async function takePicture(stage: string, alt: string) {
  const box = document.querySelector(stage);
  if (!box) throw new Error(t.noPictures);
  const [exporters] = await Promise.all([loadExporters(), settle(box)]);
  return exporters.takePicture(box.querySelector("[data-picture]") ?? box, alt);
}

export async function previewOf(stage: string): Promise<string> {
  return (await loadExporters()).pictureURL(await takePicture(stage, ""));
}

export async function exportStill(stage: string, format: "svg" | "png", alt: string): Promise<Blob> {
  const picture = await takePicture(stage, alt);
  const { toSVG, toPNG } = await loadExporters();
  const file = format === "svg" ? toSVG(picture) : await toPNG(picture);
  if (!file) throw new Error(t.tooLarge);
  return file;
}

/** The steps that become frames: all of a short range, or an even sample of a long one. */
export function framesBetween(first: bigint, last: bigint): bigint[] {
  const gaps = last - first < mostFrames ? last - first : mostFrames - 1n;
  return Array.from(
    { length: Number(gaps) + 1 },
    (_, index) => first + (gaps && ((last - first) * BigInt(index)) / gaps),
  );
}

interface Filming {
  signal: AbortSignal;
  onFrame: (index: number, count: number) => void;
}

async function shoot(stage: string, reel: Reel, [first, last]: bigint[], { signal, onFrame }: Filming) {
  await reel.seek(last); // a run may end sooner
  signal.throwIfAborted();
  const end = reel.position.peek();
  if (end < first) throw new Error(t.endsAt(end));
  const steps = framesBetween(first, end < last ? end : last);
  const frames = [];
  for (const [index, step] of steps.entries()) {
    onFrame(index, steps.length);
    await reel.seek(step);
    signal.throwIfAborted();
    frames.push({ picture: await takePicture(stage, ""), caption: reel.sentence() });
  }
  return frames;
}

/** Winds through a range and, whatever happens, back to where it was. Also gives each frame's sentence. */
export async function exportFilm(stage: string, reel: Reel, range: bigint[], filming: Filming) {
  const { signal } = filming;
  const [position, place] = [reel.position.peek(), state.peek()?.place];
  const stop = () => reel.stop();
  signal.addEventListener("abort", stop);
  scrubbing.value = true;
  const frames = await shoot(stage, reel, range, filming)
    .finally(async () => {
      signal.removeEventListener("abort", stop);
      await reel.seek(position);
      // A comparison's position counts values tried, and the run may have been between two.
      if (place && place !== state.peek()?.place) await session.seek(place);
    })
    .finally(() => {
      scrubbing.value = false;
    });
  const usualTime = Math.max(frameTime.shortest, Math.min(frameTime.longest, frameTime.whole / frames.length));
  const { toGIF } = await loadExporters();
  const timed = frames.map((frame, index) => ({
    ...frame,
    milliseconds: index < frames.length - 1 ? usualTime : frameTime.last,
  }));
  return { file: await toGIF(timed, signal), sentences: frames.map(({ caption }) => caption) };
}
