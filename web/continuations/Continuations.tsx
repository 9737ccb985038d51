import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { state } from "../app/run";
import type { Continuation, Jump, Stack } from "../engine/calls.gen";
import { Frames } from "../stack/Frames";
import { Scroller, useSize } from "../ui";
import { t } from "./messages";
import { continuationName } from "./name";
import { Saved } from "./Saved";
import "../draw/marks.css";
import "./continuations.css";

interface ColumnProps {
  title: string;
  note: string;
  lit?: boolean;
  children: ComponentChildren;
}

function Column({ title, note, lit, children }: ColumnProps) {
  return (
    <div class="panel">
      <div class="panel-head">
        <h2 class={lit ? "swap-lit" : undefined}>{title}</h2>
        <span class="panel-note">{note}</span>
      </div>
      <Scroller label={title} follow>
        {children}
      </Scroller>
    </div>
  );
}

/** How far down a column's newest frame rests, or the column's end if it is scrolled out of sight. */
function newestFrameY(column: HTMLElement): number {
  const frame = column.querySelector<HTMLElement>(".frame:last-child");
  const middle = frame ? frame.offsetTop + frame.offsetHeight / 2 - column.scrollTop : 0;
  return column.offsetTop + Math.min(middle, column.clientHeight);
}

/** The arrow from the newest frame of the column before it to the newest frame of the column after. */
function SwapArrow({ name }: { name: string }) {
  const [box, { width, height }] = useSize();
  const [[start, end], setEnds] = useState([0, 0]);

  // Runs after every drawing, since any change to the frames may move them.
  useLayoutEffect(() => {
    const swap = box.current?.parentElement;
    const measure = () => {
      const [from = 0, to = 0] = [...(swap?.querySelectorAll<HTMLElement>(".scroller") ?? [])].map(newestFrameY);
      if (from !== start || to !== end) setEnds([from, to]);
    };
    measure();
    swap?.addEventListener("scroll", measure, true);
    return () => swap?.removeEventListener("scroll", measure, true);
  });

  const middle = width / 2;
  return (
    <div ref={box} class="swap-arrow" aria-hidden="true">
      <svg class="mark-arrow" width={width} height={height} aria-hidden="true">
        <circle cy={start} r="3" />
        <path
          class="mark-arrow-line"
          pathLength={1}
          d={`M0 ${start}C${middle} ${start} ${middle} ${end} ${width - 4} ${end}`}
        />
        <path d={`M${width - 11} ${end - 5}l7 5-7 5`} />
      </svg>
      <span class="swap-name mono" style={{ top: `${(start + end) / 2}px` }}>
        {name}
      </span>
    </div>
  );
}

function Resume({ jump, resumed }: { jump: Jump; resumed: Continuation }) {
  const name = continuationName(resumed);
  return (
    <div class="swap">
      <Column title={t.discarded} note={t.discardedNote}>
        <Frames stack={jump.discarded} which={{ discarded: true }} look="discarded" />
      </Column>
      <SwapArrow name={name} />
      <Column title={t.restored} note={t.restoredNote(name)} lit>
        <Frames
          stack={resumed.stack}
          which={{ continuation: resumed.id }}
          look="restored"
          given={t.gives(jump.value)}
        />
      </Column>
    </div>
  );
}

function Running({ stack, captured }: { stack?: Stack; captured?: Continuation }) {
  return (
    <div class="swap">
      <Column title={t.running} note={t.runningNote}>
        <Frames stack={stack} />
      </Column>
      {captured ? (
        <>
          <SwapArrow name={continuationName(captured)} />
          <Column title={t.captured} note={t.capturedNote(continuationName(captured))} lit>
            <Frames stack={captured.stack} which={{ continuation: captured.id }} look="restored" />
          </Column>
        </>
      ) : (
        <p class="swap-waiting">{t.waiting}</p>
      )}
    </div>
  );
}

/** A program's own callcc: the running stack, or the two of a capture or a resume, over the saved ones. */
export function Continuations() {
  const { stack, continuations = { captured: 0, resumed: 0, holders: [] } } = state.value ?? {};
  const { jump, current } = continuations;
  return (
    <div class="continuations" data-picture="continuations">
      {jump && current ? <Resume jump={jump} resumed={current} /> : <Running stack={stack} captured={current} />}
      <Saved continuations={continuations} />
    </div>
  );
}
