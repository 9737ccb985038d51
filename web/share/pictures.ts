// Takes pictures of a view of the main run.
import { session, state } from "../app/run";
import { loadPart } from "../engine/page";
import { clock } from "../transport/clock";
import { scrubbing } from "../transport/player";
import { plainText } from "../ui";
import { t } from "./messages";

const loadExporters = () => loadPart<typeof import("../export")>("export.js", "amblerExport");

const mostFrames = 120n;
/** In milliseconds: a frame lasts long enough to read, unless that would make the film too long. */
const frameTime = { longest: 800, shortest: 120, whole: 20_000, last: 2000 };
const mostRoundsToSettle = 30;

export function narration(): string {
  return state.value ? plainText(state.value.narration).replace(/\s+/g, " ") : "";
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
  return format === "svg" ? toSVG(picture) : toPNG(picture);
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
  onFrame: (index: number) => void;
  /** Whether each step's sentence goes under it. */
  narrated: boolean;
}

/** Takes the run through the steps, and then back to where it was. Also gives each step's sentence. */
export async function exportFilm(stage: string, steps: bigint[], { signal, onFrame, narrated }: Filming) {
  const { position, seek, stop } = clock.peek();
  const start = position.peek();
  const usualTime = Math.max(frameTime.shortest, Math.min(frameTime.longest, frameTime.whole / steps.length));
  const frames = [];
  signal.addEventListener("abort", stop);
  scrubbing.value = true;
  try {
    for (const [index, step] of steps.entries()) {
      onFrame(index);
      await seek(step);
      signal.throwIfAborted();
      if (index > 0 && position.peek() <= steps[index - 1]) break; // the run has ended
      frames.push({ picture: await takePicture(stage, ""), caption: narrated ? narration() : "" });
    }
  } finally {
    signal.removeEventListener("abort", stop);
    await seek(start);
    scrubbing.value = false;
  }
  const { toGIF } = await loadExporters();
  const timed = frames.map((frame, index) => ({
    ...frame,
    milliseconds: index < frames.length - 1 ? usualTime : frameTime.last,
  }));
  return { file: await toGIF(timed, signal), sentences: frames.map(({ caption }) => caption) };
}
