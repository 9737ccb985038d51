import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { travelTime } from "../transport/player";
import type { Point } from "./scene";

type Places = ReadonlyMap<string, Point>;

/** Carries nodes to their new places. CSS could move the nodes, but not the edges between them. */
export function useGlide(places: Places): Places {
  const shown = useRef(places);
  const [, redraw] = useState(0);
  const trip = useRef({ from: places, to: places, start: 0 });
  if (trip.current.to !== places) trip.current = { from: shown.current, to: places, start: performance.now() };

  const { from, start } = trip.current;
  const duration = travelTime.peek() / 2;
  const left = duration ? Math.max(0, 1 - (performance.now() - start) / duration) ** 3 : 0;
  const isAway = ([id, { x, y }]: [string, Point]) => (from.get(id)?.x ?? x) !== x || (from.get(id)?.y ?? y) !== y;
  const isMoving = left > 0 && [...places].some(isAway);
  const onTheWay = ([id, to]: [string, Point]): [string, Point] => {
    const { x, y } = from.get(id) ?? to;
    return [id, { x: to.x + (x - to.x) * left, y: to.y + (y - to.y) * left }];
  };
  shown.current = isMoving ? new Map([...places].map(onTheWay)) : places;

  useLayoutEffect(() => {
    if (!isMoving) return undefined;
    const frame = requestAnimationFrame(redraw);
    return () => cancelAnimationFrame(frame);
  });
  return shown.current;
}
