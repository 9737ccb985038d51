// The names of a row of columns, whole. Those that would collide take turns on further lines.
import { Label } from "../draw/marks";
import { clamp, textWidth, widest } from "../draw/text";

const sizes = { largest: 13, smallest: 11, staggered: 12 };
const gap = 5;
const lineHeight = 14;

interface Entry {
  name: string;
  /** The middle of its column, and of its text, which stays inside the picture. */
  column: number;
  x: number;
  /** Line 0 is nearest to the columns. */
  line: number;
}

export interface Roster {
  entries: Entry[];
  size: number;
  width: number;
  /** Whether some name is too long for its column. */
  crowded: boolean;
  height: number;
}

export function rosterOf(names: string[], centre: (index: number) => number, pitch: number, width: number): Roster {
  const fitting = (pitch - gap) / widest(names, 1);
  const crowded = fitting < sizes.smallest;

  function setIn(size: number): Roster {
    const ends: number[] = [];
    const entries = names.map((name, index) => {
      const half = Math.min(textWidth(name, size), width) / 2;
      const x = clamp(centre(index), half, width - half);
      const free = crowded ? ends.findIndex((end) => end + gap <= x - half) : 0;
      const line = free < 0 ? ends.length : free;
      ends[line] = x + half;
      return { name, column: centre(index), x, line };
    });
    return { entries, size, width, crowded, height: ends.length * lineHeight };
  }

  if (!crowded) return setIn(Math.min(fitting, sizes.largest));
  // One long name between short ones may still fit on their line.
  const small = setIn(sizes.smallest);
  return small.height === lineHeight ? small : setIn(sizes.staggered);
}

interface NamesProps {
  roster: Roster;
  /** Where the columns end, and the way from there to the names: 1 is down. */
  edge: number;
  direction: 1 | -1;
  classOf: (index: number) => string;
}

export function Names({ roster: { entries, size, width }, edge, direction, classOf }: NamesProps) {
  const leaders = entries.map(({ column, line }) => `M${column} ${edge}v${direction * line * lineHeight}`);
  return (
    <g>
      <path class="board-rule" d={leaders.join("")} />
      {entries.map(({ name, x, line }, index) => (
        <Label
          key={index}
          x={x}
          y={edge + direction * (line + 0.5) * lineHeight}
          text={name}
          width={width}
          size={size}
          class={`mark-haloed ${classOf(index)}`}
        />
      ))}
    </g>
  );
}
