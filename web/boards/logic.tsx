// The newspaper's staircase grid: a block of squares for each pair of categories.

import { crossPath, FailBadge, Label } from "../draw/marks";
import { clamp, halves, textWidth, widest } from "../draw/text";
import type { Group, Item, Layout } from "../engine/calls.gen";
import { touchSize } from "../ui";
import {
  cellOf,
  type Drawing,
  keyOf,
  optionsAt,
  type Room,
  type Scene,
  type SquareMark,
  slotOf,
  squaresAt,
  strikeClass,
  type Target,
} from "./scene";

interface Block {
  x: number;
  y: number;
  down: Group;
  across: Group;
  labelsLeft: boolean;
  /** The height of the headings above it, if it has any. */
  above: number;
}

interface Crossing extends Target {
  items: [Item, Item];
}

interface Look extends SquareMark {
  /** The class of a cross that a clue has made. */
  strike?: string;
}

const nameBand = 20;
const blockGap = 12;
const smallestWatched = 14;
/** The side of a square that has room for a label on two lines. */
const twoLines = 26;

/** Whether a category's labels fit over its columns without being turned. */
function standsUpright({ items }: Group, side: number): boolean {
  return items.every((item) => textWidth(item.label, 12) < side - 4);
}

/** The categories, led by one that is pinned. Without such a one, the values themselves serve. */
function categoriesOf(layout: Layout): Group[] {
  const groups = layout.groups ?? [];
  const pinned = groups.find((group) => group.items.every((item) => item.choice < 0));
  const first = pinned ?? { name: "", items: layout.axis.map((label, slot) => ({ label, choice: -1, slot })) };
  return [first, ...groups.filter((group) => group !== pinned)];
}

/** Lays the blocks as a staircase, or one under another where that would make the squares too small. */
function arrange(groups: Group[], room: Room) {
  const count = Math.max(1, ...groups.map((group) => group.items.length));
  const labels = groups.flatMap((group) => group.items.map((item) => item.label));
  const [first, ...rest] = groups;
  // Watched squares are too small for labels of two lines, so they give up some size to keep the labels whole.
  const spare = room.width - nameBand - 2 - smallestWatched * count * rest.length;
  const allowed = room.playing
    ? room.width * 0.32
    : Math.max(room.width * 0.22, Math.min(widest(labels, 10) + 9, spare));
  const margin = Math.min(widest(labels, 12) + 10, allowed, 120) + nameBand;
  const pairs = [first, ...rest.slice(1).reverse()].flatMap((down, row) =>
    rest.slice(0, rest.length - row).map((across, column) => ({ down, across, row, column })),
  );
  const fit = (length: number, blocks: number) => Math.floor((length - margin - 2) / (blocks * count));
  const fingertip = room.width < 500 ? 40 : 24;
  const stacked = fit(room.width, rest.length) < (room.playing ? fingertip : 11);
  const side = stacked
    ? clamp(fit(room.width, 1), 20, room.playing ? touchSize : 28)
    : clamp(
        Math.min(
          fit(room.width, rest.length),
          Math.max(fit(room.height, rest.length), room.playing ? fingertip : smallestWatched),
        ),
        11,
        48,
      );
  const span = side * count;
  // Turned labels take only the height that they need, which on a phone decides whether a block fits.
  const headingsOver = (over: Group[]) => {
    if (over.every((group) => standsUpright(group, side))) return 2 * nameBand;
    const lines = over.flatMap(({ items }) => items.flatMap(({ label }) => (side < twoLines ? label : halves(label))));
    return Math.min(widest(lines, 12) + 10 + nameBand, margin);
  };
  const top = headingsOver(rest);
  let foot = -blockGap;
  const blocks = pairs.map(({ down, across, row, column }): Block => {
    if (!stacked) {
      const place = { x: margin + column * span, y: top + row * span };
      return { down, across, ...place, labelsLeft: column === 0, above: row === 0 ? top : 0 };
    }
    const above = headingsOver([across]);
    foot += blockGap + above + span;
    return { down, across, x: margin, y: foot - span, labelsLeft: true, above };
  });
  const far = (edge: "x" | "y") => Math.max(0, ...blocks.map((block) => block[edge])) + span + 2;
  return { blocks, side, margin, width: far("x"), height: far("y") };
}

function Headings({ group, side, margin }: { group: Group; side: number; margin: number }) {
  const span = group.items.length * side;
  return (
    <>
      <g transform={`translate(${nameBand / 2 - margin} ${span / 2}) rotate(-90)`}>
        <Label x={0} y={0} text={group.name} width={span - 4} size={12} class="mark-name" />
      </g>
      {group.items.map((item, index) => (
        <Label
          key={index}
          x={-6}
          y={(index + 0.5) * side}
          text={item.label}
          width={margin - nameBand - 8}
          height={side}
          size={Math.min(12, side - 1)}
          anchor="end"
          class="board-candidate"
        />
      ))}
    </>
  );
}

function BlockFrame({ block, side, margin }: { block: Block; side: number; margin: number }) {
  const [width, height] = [block.across.items.length * side, block.down.items.length * side];
  const rules = [
    ...block.across.items.map((_, index) => `M${index * side} 0v${height}`),
    ...block.down.items.map((_, index) => `M0 ${index * side}h${width}`),
  ];
  const upright = standsUpright(block.across, side);
  return (
    <g transform={`translate(${block.x} ${block.y})`}>
      <rect class="board-paper" width={width} height={height} />
      <path class="board-rule board-rule-fine" d={rules.join("")} />
      <rect class="board-frame" width={width} height={height} />
      {block.labelsLeft && <Headings group={block.down} side={side} margin={margin} />}
      {block.above > 0 && (
        <>
          <Label
            x={width / 2}
            y={nameBand / 2 - block.above}
            text={block.across.name}
            width={width - 4}
            size={12}
            class="mark-name"
          />
          {block.across.items.map((item, index) => (
            <g
              key={index}
              transform={`translate(${(index + 0.5) * side} ${upright ? -12 : -6}) rotate(${upright ? 0 : -90})`}
            >
              <Label
                x={0}
                y={0}
                text={item.label}
                width={upright ? side : block.above - nameBand - 8}
                height={upright ? 0 : side}
                size={Math.min(12, side - 1)}
                anchor={upright ? "middle" : "start"}
                class="board-candidate"
              />
            </g>
          ))}
        </>
      )}
    </g>
  );
}

export function logic(layout: Layout, room: Room): Drawing {
  const { blocks, side, margin, width, height } = arrange(categoriesOf(layout), room);

  function squareOf(block: Block, row: number, column: number): Crossing {
    const items: [Item, Item] = [block.down.items[row], block.across.items[column]];
    const [pinned, free] = items[0].choice < 0 ? items : [items[1], items[0]];
    return {
      x: block.x + column * side,
      y: block.y + row * side,
      width: side,
      height: side,
      name: `${items[0].label}, ${items[1].label}`,
      items,
      heading: block.above > 0 ? block.y - block.above : 0,
      options: pinned.choice < 0 ? optionsAt(layout, free.choice, pinned.slot) : [],
      pair: pinned.choice < 0 ? undefined : { a: items[0].choice, b: items[1].choice },
    };
  }

  const rows = blocks.flatMap((block) =>
    block.down.items.map((_, row) => block.across.items.map((_, column) => squareOf(block, row, column))),
  );
  const squares = rows.flat();

  /** How a search, or an answer, shows on a square. */
  function markInRun(scene: Scene, { items }: Crossing): Look | undefined {
    const slots = items.map((item) => (item.choice < 0 ? item.slot : slotOf(layout, scene, item.choice)));
    const settled = slots[0] !== undefined && slots[1] !== undefined;
    const chosen = items.filter((item) => item.choice >= 0).map((item) => cellOf(scene, item.choice));
    if (settled && slots[0] === slots[1]) {
      return { ticked: true, clashing: chosen.length > 0 && chosen.every((cell) => cell.failing) };
    }
    const [strike] = items.flatMap(({ choice }, index) =>
      (cellOf(scene, choice).struck ?? []).filter(
        ({ position }) => layout.choices[choice].slots[position] === slots[1 - index],
      ),
    );
    if (strike) return { ticked: false, strike: strikeClass(scene, strike) };
    return settled ? { ticked: false, implied: true } : undefined;
  }

  function drawSquare(scene: Scene, crossing: Crossing) {
    const [square] = squaresAt(crossing);
    const mark: Look | undefined =
      scene.squares && square ? scene.squares.get(keyOf(square)) : markInRun(scene, crossing);
    if (!mark) return null;
    const [x, y] = [crossing.x + side / 2, crossing.y + side / 2];
    const key = `${x} ${y}`;
    if (!mark.ticked) {
      const look = mark.implied ? "mark-strike board-implied" : (mark.strike ?? "mark-strike mark-strike-own");
      return <path key={key} class={mark.clashing ? "board-clash" : look} d={crossPath(x, y, side * 0.17)} />;
    }
    if (mark.clashing && !scene.squares) return <FailBadge key={key} x={x} y={y} size={side * 0.68} />;
    const tone = mark.clashing ? "failing" : scene.mood === "solution" ? "solution" : "now";
    return (
      <g key={key} opacity={mark.implied ? 0.35 : undefined}>
        <circle class={`mark-solid tone-${tone}`} cx={x} cy={y} r={side * (mark.clashing ? 0.2 : 0.28)} />
        {mark.clashing && <circle class="board-clash" cx={x} cy={y} r={side * 0.34} />}
      </g>
    );
  }

  return {
    width,
    height,
    backdrop: blocks.map((block, index) => <BlockFrame key={index} block={block} side={side} margin={margin} />),
    draw: (scene) => squares.map((square) => drawSquare(scene, square)),
    targets: rows.map((row) => row.filter((square) => squaresAt(square).length > 0)),
  };
}
