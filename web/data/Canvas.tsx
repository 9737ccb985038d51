// One picture's drawing, with the pointer and the keyboard on its cells.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { jump } from "../transport/player";
import { plainText, scrollInside, typeScale } from "../ui";
import { open } from "./arrangement";
import type { Fitted } from "./fit";
import { t } from "./messages";
import { centreOf, interests, type Point, pixels, type Target } from "./scene";

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest target in a direction, by preference straight ahead. */
function neighbour(targets: Target[], from: Target, way: Point): number {
  const start = centreOf(from);
  const distances = targets.map(centreOf).map(({ x, y }) => {
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    return ahead > 1 ? ahead + 3 * aside : Number.POSITIVE_INFINITY;
  });
  const nearest = distances.reduce((least, each) => Math.min(least, each));
  return Number.isFinite(nearest) ? distances.indexOf(nearest) : targets.indexOf(from);
}

/** Scrolls a drawing that is larger than its box, when a target has left the box. */
function bringIntoSight(box: HTMLElement, { x, y, width, height }: Target, scale: number) {
  const scrolled = (at: number, room: number, start: number, length: number) =>
    start * scale < at || (start + length) * scale > at + room ? (start + length / 2) * scale - room / 2 : at;
  box.scrollTo(
    scrolled(box.scrollLeft, box.clientWidth, x, width),
    scrolled(box.scrollTop, box.clientHeight, y, height),
  );
}

export function Canvas({ picture, drawing, box, isCrowded }: Fitted) {
  const { shapes, targets } = drawing.draw();
  const scale = typeScale.value;
  const frame = useRef<HTMLDivElement>(null);
  const hover = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [cursor, setCursor] = useState<number>();
  const picked = targets[Math.min(cursor ?? 0, targets.length - 1)];
  const scrolls = drawing.width > box.width + 1 || drawing.height > box.height + 1;

  // Each cell gets a new button, since a screen reader may not notice the name of the focused one changing.
  useLayoutEffect(() => {
    if (cursor !== undefined) button.current?.focus({ preventScroll: true });
  }, [cursor]);

  useLayoutEffect(() => {
    if (!(scrolls || isCrowded) || !frame.current || !picked) return;
    const action = targets.reduce((best, each) => ((each.interest ?? 0) > (best.interest ?? 0) ? each : best));
    if (isCrowded && action.interest === interests.written)
      scrollInside(frame.current.closest(".scroller"), frame.current.parentElement);
    const hasFocus = frame.current.querySelector(":focus-visible");
    if (scrolls && (hasFocus || action.interest)) bringIntoSight(frame.current, hasFocus ? picked : action, scale);
  });

  const styleOf = ({ x, y, width, height }: Target) => ({
    left: pixels(x),
    top: pixels(y),
    width: pixels(width),
    height: pixels(height),
  });

  function describe({ where, text, place, opens }: Target): string {
    if (opens) return t.opens(text);
    const value = where ? `${picture.names[0] ?? ""}${where} = ${text}` : text;
    return place ? t.goToWrite(value) : value;
  }

  function choose(target: Target | undefined) {
    if (target?.opens) open(picture.id);
    else if (target?.place) jump({ until: "write", back: true, cell: target.place });
  }

  function targetUnder({ currentTarget, clientX, clientY }: MouseEvent): Target | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const [atX, atY] = [(clientX - left) / scale, (clientY - top) / scale];
    return targets.find(({ x, y, width, height }) => atX >= x && atX < x + width && atY >= y && atY < y + height);
  }

  /** The outline follows the pointer by itself, so that the picture is not drawn again. */
  function point(target: Target | undefined) {
    if (!hover.current) return;
    hover.current.hidden = !target;
    if (!target) return;
    hover.current.title = describe(target);
    Object.assign(hover.current.style, styleOf(target), { cursor: target.place || target.opens ? "pointer" : "" });
  }

  function onKeyDown(event: KeyboardEvent) {
    const way = directions[event.key];
    if (!way) return;
    event.preventDefault();
    setCursor(neighbour(targets, picked, way));
  }

  return (
    <div
      ref={frame}
      class={scrolls ? "data-canvas data-scrolls" : "data-canvas"}
      style={{ height: pixels(box.height) }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the button inside is the keyboard's way */}
      <div
        class="data-sheet"
        style={{ width: pixels(drawing.width), height: pixels(drawing.height) }}
        onClick={(event) => event.target instanceof HTMLButtonElement || choose(targetUnder(event))}
        onMouseMove={(event) => point(targetUnder(event))}
        onMouseLeave={() => point(undefined)}
      >
        <svg role="img" aria-label={plainText(picture.spoken)} viewBox={`0 0 ${drawing.width} ${drawing.height}`}>
          {shapes}
        </svg>
        <div ref={hover} class="data-hover" hidden data-picture-skip />
        {picked && (
          <button
            key={cursor}
            ref={button}
            type="button"
            class="data-cursor"
            style={styleOf(picked)}
            onKeyDown={onKeyDown}
            onClick={() => choose(picked)}
            data-picture-skip
          >
            <span class="visually-hidden">{describe(picked)}</span>
          </button>
        )}
      </div>
    </div>
  );
}
