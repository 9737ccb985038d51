// What the screen is like: its size, and the reader's settings.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const isPhone = mediaSignal("(max-width: 759px)");
export const isNarrow = mediaSignal("(max-width: 1023px)");
export const isShort = mediaSignal("(max-height: 799px)");
export const isTouch = mediaSignal("(pointer: coarse)");
export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const prefersDark = mediaSignal("(prefers-color-scheme: dark)");

/** In pixels, the least that a finger can hit. */
export const touchSize = 44;

/** Whether the page is a figure inside someone's post. */
export function isFigure(): boolean {
  return "embed" in document.documentElement.dataset;
}

export interface Size {
  width: number;
  height: number;
}

/** Follows the size of the element that is given the ref. It is zero until first measured. */
export function useSize<T extends Element = HTMLDivElement>(): [RefObject<T | null>, Size] {
  const ref = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
