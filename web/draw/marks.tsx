// The small shapes that boards and trees share. Each is drawn about its centre.
import "./marks.css";
import { broken, clip, type Face, halves, widest } from "./text";

interface Point {
  x: number;
  y: number;
}

interface LabelProps extends Point {
  text: string;
  /** The most room it may take. It shrinks a little, then is cut. */
  width: number;
  /** Given the height for two lines, it wraps before it shrinks much. */
  height?: number;
  size?: number;
  face?: Face;
  anchor?: "start" | "middle" | "end";
  class?: string;
}

export const smallestText = 10;
const leading = 1.05;

export function Label(props: LabelProps) {
  const { x, y, text, width, height = 0, size = 13, face = "sans", anchor = "middle", class: extra } = props;
  const fitting = (lines: string[]) => (size * width) / Math.max(widest(lines, size, face), width, 1);
  const largestOfTwo = height / (2 * leading);
  const wraps = largestOfTwo >= smallestText && fitting([text]) < Math.min(size - 1, largestOfTwo);
  const words = wraps ? halves(text, face) : [text];
  // A number broken in two would read as two numbers.
  const breaks = wraps && words.length === 1 && fitting(words) < smallestText && /^\p{L}{4,}$/u.test(text);
  const lines = breaks ? broken(text) : words;
  const shrunk = Math.max(Math.min(fitting(lines), wraps ? largestOfTwo : size), Math.min(size, smallestText));
  const [first, second] = lines.map((line) => clip(line, width, shrunk, face));
  const top = second ? y - (shrunk * leading) / 2 : y;
  return (
    <text class={`mark-label ${face} ${extra ?? ""}`} x={x} y={top} dy="0.35em" font-size={shrunk} text-anchor={anchor}>
      {first}
      {second && (
        <>
          {/* The space takes no room, and keeps the words apart for a search or a copy. */}
          <tspan font-size={0}>{text.startsWith(`${first} `) && " "}</tspan>
          <tspan x={x} dy={shrunk * leading}>
            {second}
          </tspan>
        </>
      )}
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
