import { useEffect, useReducer, useRef } from "preact/hooks";
import { travelTime } from "../transport/player";
import "./stack.css";

/** The frame that has just been taken off the end of a stack, for as long as it needs to slide away as a .frame-leaving. */
export function useLeaving<Frame>(frames: readonly Frame[]): Frame | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const seen = useRef<{ frames: readonly Frame[]; leaving?: Frame }>({ frames }).current;
  if (frames.length !== seen.frames.length) {
    const isPop = frames.length === seen.frames.length - 1 && travelTime.peek() > 0;
    seen.leaving = isPop ? seen.frames.at(-1) : undefined;
  }
  seen.frames = frames;
  useEffect(() => {
    if (!seen.leaving) return undefined;
    const timer = setTimeout(() => {
      seen.leaving = undefined;
      redraw();
    }, travelTime.peek() / 2);
    return () => clearTimeout(timer);
  }, [seen.leaving]);
  return seen.leaving;
}
