import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { formatCount, useSize } from "../ui";
import { clock } from "./clock";
import { t } from "./messages";
import { scrubbing, seek, step } from "./player";
import "./transport.css";

/** A slider counts exactly up to here. A longer run is spread over this many notches. */
const mostNotches = 10n ** 12n;
const markWidth = 14;

const keySteps: Record<string, number | undefined> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

function share(part: bigint, whole: bigint): string {
  return `${whole > 0n ? Number((part * 10000n) / whole) / 100 : 0}%`;
}

/** Each solution as a diamond, or all as ticks if diamonds would touch. */
function Marks({ marks, total, width }: { marks: readonly bigint[]; total: bigint; width: number }) {
  const pixels = [...new Set(marks.map((mark) => Number((mark * BigInt(Math.round(width))) / (total || 1n))))];
  const isCrowded = pixels.some((pixel, index) => index > 0 && pixel - pixels[index - 1] < markWidth);
  return (
    <>
      {pixels.map((pixel) => (
        <span key={pixel} class={isCrowded ? "timeline-tick" : "timeline-mark"} style={{ left: `${pixel}px` }} />
      ))}
    </>
  );
}

/** The slider over the whole run, with its solutions marked. */
export function Timeline() {
  const total = clock.value.total.value;
  const marks = clock.value.marks.value;
  const position = clock.value.position.value;
  // The thumb follows the reader at once, and the run catches up.
  const asked = useSignal<bigint | undefined>(undefined);
  const [track, { width }] = useSize();
  const shown = asked.value ?? position;
  const notches = total < mostNotches ? total : mostNotches;

  async function onInput(notch: bigint) {
    const wanted = notches > 0n ? (notch * total) / notches : 0n;
    asked.value = wanted;
    scrubbing.value = true;
    await seek(wanted);
    if (asked.peek() !== wanted) return;
    asked.value = undefined;
    // The new state is drawn in the next frame, and must not start a transition.
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (asked.peek() === undefined) scrubbing.value = false;
      }),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    const count = keySteps[event.key];
    if (!count || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(count);
  }

  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={t.timeline}
        aria-valuetext={`${formatCount(shown)} / ${formatCount(total)}`}
        min="0"
        max={String(notches)}
        value={String(total > 0n ? (shown * notches) / total : 0n)}
        onInput={(event) => onInput(BigInt(event.currentTarget.valueAsNumber))}
        onKeyDown={onKeyDown}
      />
      <div ref={track} class="timeline-track">
        <span class="timeline-fill" style={{ width: share(shown, total) }} />
        {useMemo(
          () => (
            <Marks marks={marks} total={total} width={width} />
          ),
          [marks, total, width],
        )}
        <span class="timeline-thumb" style={{ left: share(shown, total) }} />
      </div>
    </div>
  );
}
