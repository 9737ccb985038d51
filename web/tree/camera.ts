// Pan and zoom, and following the current node until the reader takes over.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../draw/text";
import { isFigure, type Size } from "../ui";

/** Maps the tree to the screen: screen = (x, y) + k × tree. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const closest = 3;
const zoomRange: [number, number] = [0.1, closest];

/** The offset nearest to the old one that shows the whole if it fits, and in any case the part. */
function slide(offset: number, length: number, whole: [number, number], part: [number, number]): number {
  const [toStart, toEnd] = [-whole[0], length - whole[1]];
  const filled = clamp(offset, Math.min(toStart, toEnd), Math.max(toStart, toEnd));
  return clamp(filled, -part[0], Math.max(-part[0], length - part[1]));
}

/** Moves a camera as little as it can. */
export function showing({ x, y, k }: Camera, size: Size, whole: Bounds, part: Bounds): Camera {
  return {
    x: slide(x, size.width, [whole.left * k, whole.right * k], [part.left * k, part.right * k]),
    y: slide(y, size.height, [whole.top * k, whole.bottom * k], [part.top * k, part.bottom * k]),
    k,
  };
}

export function isInView({ x, y, k }: Camera, size: Size, { left, right, top, bottom }: Bounds): boolean {
  return x + left * k >= 0 && x + right * k <= size.width && y + top * k >= 0 && y + bottom * k <= size.height;
}

/** In a figure, the wheel and one finger belong to the post around it. */
function takesGesture(event: MouseEvent | TouchEvent): boolean {
  if (event instanceof MouseEvent && event.type !== "wheel") return event.button === 0;
  if (!isFigure()) return true;
  return "touches" in event ? event.touches.length > 1 : event.ctrlKey;
}

/** `follow` gives the camera for this moment from the last one; it rules until the reader pans or zooms. */
export function useCamera(surface: RefObject<HTMLDivElement | null>, size: Size, follow: (last?: Camera) => Camera) {
  const [held, setHeld] = useState<Camera>();
  const followed = useRef<{ camera: Camera; size: Size }>(undefined);
  if (!held)
    followed.current = { camera: follow(followed.current?.size === size ? followed.current.camera : undefined), size };
  const camera = held ?? followed.current?.camera ?? follow();

  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent(zoomRange)
        .clickDistance(5)
        .filter(takesGesture)
        .on("zoom", ({ sourceEvent, transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (sourceEvent) setHeld({ x, y, k });
        }),
    [],
  );
  useLayoutEffect(() => {
    if (surface.current) select(surface.current).call(behaviour).on("dblclick.zoom", null);
  }, []);
  useLayoutEffect(() => {
    // A gesture starts from wherever following has left the camera.
    const transform = zoomIdentity.translate(camera.x, camera.y).scale(camera.k);
    if (surface.current) select(surface.current).property("__zoom", transform);
  }, [camera.x, camera.y, camera.k]);

  /** `still` is the point of the screen that does not move. */
  function zoomBy(factor: number, still = { x: size.width / 2, y: size.height / 2 }) {
    const k = clamp(camera.k * factor, ...zoomRange);
    const about = (middle: number, offset: number) => middle - ((middle - offset) * k) / camera.k;
    setHeld({ x: about(still.x, camera.x), y: about(still.y, camera.y), k });
  }

  function resume() {
    followed.current = undefined;
    setHeld(undefined);
  }

  return { camera, following: !held, hold: setHeld, zoomBy, resume };
}
