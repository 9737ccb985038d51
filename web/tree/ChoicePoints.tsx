// The choices on the current path, each with its values tried, current and untried.
import "./tree.css";
import { Chip, type ChipLook, Label } from "../draw/marks";
import { textWidth } from "../draw/text";
import type { ChoicePoint } from "../engine/calls.gen";
import { t } from "./messages";

/** A choice point, and the height of its row. One not yet reached has `current` -1. */
interface PlacedPoint {
  point: ChoicePoint;
  y: number;
}

/** In less width, a choice point is only its name. */
export const narrowestValues = 108;
const chipHeight = 20;
const gap = 4;
const ellipsisWidth = 12;

function lookOf(point: ChoicePoint, position: number): ChipLook {
  if (position === point.current) return point.failing ? "failing" : "now";
  return position < point.current ? "tried" : "untried";
}

/** As many values as fit. The window turns like a page, so that values keep their places. */
function Values({ point, width, y }: { point: ChoicePoint; width: number; y: number }) {
  const natural = (value: string) => Math.max(chipHeight, textWidth(value, 12) + 7);
  const spanOf = (values: string[]) => values.reduce((sum, value) => sum + natural(value) + gap, -gap);
  const whole = point.total === point.values.length && spanOf(point.values) <= width;
  const paged = Math.min(Math.max(...point.values.map(natural)), width - 2 * ellipsisWidth);
  const count = whole ? point.total : Math.max(1, Math.floor((width - 2 * ellipsisWidth + gap) / (paged + gap)));
  const start = Math.max(point.first, Math.floor(Math.max(0, point.current) / count) * count);
  const shown = point.values.slice(start - point.first, start - point.first + count);
  const widths = shown.map((value) => (whole ? natural(value) : paged));
  const leftOf = (index: number) =>
    widths.slice(0, index).reduce((sum, own) => sum + own + gap, start > 0 ? ellipsisWidth : 1);
  const more = point.total < 0 || start + shown.length < point.total;
  return (
    <>
      {start > 0 && <Label x={4} y={y} text="…" width={ellipsisWidth} size={11} class="mark-heading" />}
      {shown.map((value, index) => (
        <Chip
          key={index}
          x={leftOf(index) + widths[index] / 2}
          y={y}
          width={widths[index]}
          height={chipHeight}
          text={value}
          look={lookOf(point, start + index)}
        />
      ))}
      {more && (
        <Label x={leftOf(shown.length) + 4} y={y} text="…" width={ellipsisWidth} size={11} class="mark-heading" />
      )}
    </>
  );
}

interface ChoicePointsProps {
  points: readonly PlacedPoint[];
  width: number;
  /** The distance between rows. Close rows put the name and the value on one line. */
  pitch: number;
}

export function ChoicePoints({ points, width, pitch }: ChoicePointsProps) {
  const lift = pitch < 60 ? 10 : 13;
  const reached = points.filter(({ point }) => point.current >= 0);
  const currentOf = (point: ChoicePoint) => point.values[point.current - point.first] ?? "";
  const sentences = reached.map(({ point }) => t.choicePoint(point.name, currentOf(point), point.current));
  return (
    <svg role="img" aria-label={`${t.choicePoints}: ${sentences.join("; ") || t.nothingChosen}`} overflow="visible">
      {points.map(({ point, y }, index) => (
        <g key={point.depth} transform={`translate(0 ${y})`}>
          {pitch < 40 || width < narrowestValues ? (
            <Label
              x={0}
              y={0}
              text={point.current < 0 || width < narrowestValues ? point.name : `${point.name} = ${currentOf(point)}`}
              width={width}
              height={pitch}
              size={Math.min(12, pitch * 0.8)}
              face="mono"
              anchor="start"
              class="choice-point-name"
            />
          ) : (
            <>
              {index > 0 && pitch >= 56 && <path class="choice-point-rule" d={`M0 ${-pitch / 2}h${width}`} />}
              <Label
                x={0}
                y={-lift}
                text={point.name}
                width={width}
                size={pitch < 60 ? 12 : 13}
                face="mono"
                anchor="start"
                class={point.current < 0 ? "mark-heading" : "choice-point-name"}
              />
              <Values point={point} width={width} y={lift} />
            </>
          )}
        </g>
      ))}
    </svg>
  );
}
