// Draws any board in the box it is given. It knows nothing of the engine or the store.
import "./boards.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Layout } from "../engine/calls.gen";
import { language, typeScale, useSize } from "../ui";
import { boardOf, type Fitted, fit } from "./fit";
import { t } from "./messages";
import { Palette } from "./Palette";
import { type Box, keyOf, type Option, type Room, type Scene, type Square, squaresAt, type Target } from "./scene";
import { Targets } from "./Targets";
import { describe, summary } from "./words";

const longestDrawnWhole = 2500;
const stretchHeight = 150;

interface BoardViewProps {
  layout: Layout;
  scene: Scene;
  /** Lays the board out for fingers to enter values on. */
  playing?: boolean;
  /** The scene changes too fast to read, so a long table does not scroll after it. */
  racing?: boolean;
  ringed?: readonly Square[];
  /** `alternate` is the right button, or X. Return true to keep a palette open. */
  onPick: (square: Square, alternate: boolean) => boolean | undefined;
  /** Delete was pressed on a square. */
  onClear?: (squares: Square[]) => void;
}

/** Scrolls the board's own box, and never the page, until a target is in view. */
function reveal(box: Element, target: Target, scale: number) {
  const [top, bottom] = [target.y * scale, (target.y + target.height) * scale];
  const [left, right] = [target.x * scale, (target.x + target.width) * scale];
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = box;
  if (target.heading !== undefined) {
    const best = Math.max(target.heading * scale, bottom - clientHeight);
    if (best < scrollTop || bottom > scrollTop + clientHeight) box.scrollTop = best;
  } else if (top < scrollTop || bottom > scrollTop + clientHeight) {
    box.scrollTop = top - clientHeight / 2;
  }
  if (left < scrollLeft || right > scrollLeft + clientWidth) box.scrollLeft = (left + right - clientWidth) / 2;
}

/** A board with nothing on it, for paper. */
export function BlankBoard({ layout, room }: { layout: Layout; room: Room }) {
  const { width, height, backdrop, draw } = boardOf(layout)(layout, room);
  return (
    <svg role="img" aria-label={t.board} width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      {backdrop}
      {draw({ cells: [], mood: "player" }, () => true)}
    </svg>
  );
}

export function BoardView(props: BoardViewProps) {
  const { layout, scene, playing = false, ringed = [], onPick } = props;
  const [frame, size] = useSize();
  const scroller = useRef<HTMLDivElement>(null);
  const [palette, setPalette] = useState<{ target: Target; anchor: Element; alternate: boolean }>();
  const { drawing, scale = 1 } = useMemo<Partial<Fitted>>(
    () => (size.width === 0 ? {} : fit(layout, size, playing)),
    [layout, size, playing, typeScale.value, language.value],
  );
  useLayoutEffect(() => setPalette(undefined), [layout]);

  // A very long board is drawn only around the stretch that it is scrolled to.
  const [stretch, setStretch] = useState(0);
  const long = (drawing?.height ?? 0) > longestDrawnWhole;
  const near = ({ y, height }: Box) =>
    !long || (y + height > (stretch - 1) * stretchHeight && y < (stretch + 2) * stretchHeight + size.height / scale);
  const onScroll = () => long && setStretch(Math.floor((scroller.current?.scrollTop ?? 0) / scale / stretchHeight));

  const isShown = ({ options: [spot] }: Target) => !drawing?.hides?.(scene, spot);
  const nearRows = useMemo(() => drawing?.targets.filter((row) => row.some(near)) ?? [], [drawing, stretch]);
  const shownKey = drawing?.hides && nearRows.map((row) => row.map(isShown)).join();

  // The targets are redrawn only when they change, so they reach the newest props through a ref.
  const latest = useRef(props);
  latest.current = props;
  const targets = useMemo(() => {
    function onSelect(target: Target, anchor: Element, alternate: boolean) {
      const squares = squaresAt(target);
      if (squares.length === 1) latest.current.onPick(squares[0], alternate);
      else setPalette({ target, anchor, alternate });
    }
    function onType(target: Target, key: string): boolean {
      const typed =
        target.options.length > 1 && target.options.find(({ label }) => label.toLowerCase() === key.toLowerCase());
      const clears = key === "Delete" || key === "Backspace";
      if (typed) latest.current.onPick(typed, false);
      else if (clears) latest.current.onClear?.(squaresAt(target));
      return Boolean(typed) || clears;
    }
    const naming = playing ? (target: Target) => describe(scene, target) : undefined;
    return (
      drawing && (
        <Targets
          label={t.squares}
          rows={nearRows.map((row) => row.filter(isShown))}
          describe={naming}
          isClashing={(target) => squaresAt(target).some((square) => scene.squares?.get(keyOf(square))?.clashing)}
          onSelect={onSelect}
          onType={onType}
        />
      )
    );
  }, [nearRows, shownKey, playing && scene]);

  const ringedKeys = new Set(ringed.map(keyOf));
  const holding = (ringed.length === 0 ? [] : (drawing?.targets.flat() ?? [])).filter((target) =>
    squaresAt(target).some((square) => ringedKeys.has(keyOf(square))),
  );
  const rings = [...holding.filter(isShown), ...(palette ? [palette.target] : [])];
  const follows = !props.racing && scene.mood === "search" && layout.kind === "table";
  const newest = follows ? scene.cells.findLastIndex((cell) => cell.position >= 0) : -1;
  useLayoutEffect(() => {
    const target = rings[0] ?? drawing?.targets[newest]?.[0];
    if (scroller.current && target) reveal(scroller.current, target, scale);
  }, [rings[0], newest, drawing]);

  function pickFromPalette(option: Option) {
    const stays = onPick(option, palette?.alternate ?? false);
    if (!stays) setPalette(undefined);
  }

  return (
    <div ref={frame} class="board-frame-box">
      <div ref={scroller} class="board-scroller" onScroll={onScroll}>
        {drawing && (
          <svg
            class="board-picture"
            data-picture="board"
            data-board={layout.kind}
            width={drawing.width * scale}
            height={drawing.height * scale}
            viewBox={`0 0 ${drawing.width} ${drawing.height}`}
            role="presentation"
          >
            {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a group is not interactive */}
            <g role="img" aria-label={summary(layout, scene)}>
              <g>{drawing.backdrop}</g>
              <g>{drawing.draw(scene, near)}</g>
              {[...new Set(rings)].map(({ x, y, width, height }) => (
                <rect
                  key={`${x} ${y}`}
                  class="board-ring"
                  x={x + 1}
                  y={y + 1}
                  width={width - 2}
                  height={height - 2}
                  rx={6}
                />
              ))}
            </g>
            {targets}
          </svg>
        )}
      </div>
      {palette && (
        <Palette
          key={palette.target.name}
          target={palette.target}
          anchor={palette.anchor}
          scene={scene}
          onPick={pickFromPalette}
          onClose={() => setPalette((open) => (open === palette ? undefined : open))}
        />
      )}
    </div>
  );
}
