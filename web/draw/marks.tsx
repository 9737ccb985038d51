// The small shapes that boards and trees share. Each is drawn about its centre.
import "./marks.css";
import { clip, type Face, textWidth } from "./text";

interface Point {
  x: number;
  y: number;
}

interface LabelProps extends Point {
  text: string;
  /** The most room it may take. It shrinks a little, then is cut. */
  width: number;
  size?: number;
  face?: Face;
  anchor?: "start" | "middle" | "end";
  class?: string;
}

const smallestText = 10;

export function Label({ x, y, text, width, size = 13, face = "sans", anchor = "middle", class: extra }: LabelProps) {
  const fitting = (size * width) / Math.max(textWidth(text, size, face), width, 1);
  const shrunk = Math.max(fitting, Math.min(size, smallestText));
  return (
    <text class={`mark-label ${face} ${extra ?? ""}`} x={x} y={y} dy="0.35em" font-size={shrunk} text-anchor={anchor}>
      {clip(text, width, shrunk, face)}
    </text>
  );
}

export function crossPath(x: number, y: number, reach: number): string {
  return `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
}

export function diamondPath(x: number, y: number, reach: number): string {
  return `M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`;
}

/** The red square that always goes with this moment's failure. */
export function FailBadge({ x, y, size = 16 }: Point & { size?: number }) {
  return (
    <g class="mark-badge">
      <rect x={x - size / 2} y={y - size / 2} width={size} height={size} rx={size / 5} />
      <path d={crossPath(x, y, size / 6)} />
    </g>
  );
}

export type ChipLook = "untried" | "open" | "tried" | "now" | "failing" | "solution" | "struck";

interface ChipProps extends Point {
  look: ChipLook;
  text: string;
  width: number;
  height: number;
  class?: string;
}

/** One value of a choice: round while it may still work, square once it has failed. */
export function Chip({ x, y, look, text, width, height, class: extra = "" }: ChipProps) {
  const square = look === "tried" || look === "failing";
  const slash = Math.min(width, height) * 0.36;
  return (
    <g class={`mark-chip mark-chip-${look} ${extra}`}>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={square ? 4 : height / 2} />
      <Label x={x} y={y} text={text} width={width - 5} size={height < 28 ? 12 : 14} />
      {look === "struck" && <path d={`M${x - width / 2 + 3} ${y + slash}L${x + width / 2 - 3} ${y - slash}`} />}
    </g>
  );
}

/** The style that puts a shape at a point, where a transition can carry it to another. */
export function translate(x: number, y: number) {
  return { transform: `translate(${x}px, ${y}px)` };
}
