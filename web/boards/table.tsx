// The table of choices against values, which fits any program.
import { useMemo } from "preact/hooks";
import { Chip, type ChipLook, FailBadge, Label } from "../draw/marks";
import { clamp, widest } from "../draw/text";
import type { Cell, Choice, Layout } from "../engine/calls.gen";
import { touchSize } from "../ui";
import { type Box, cellOf, type Drawing, type Room, type Scene, strikeClass, toneOf } from "./scene";

const sampled = 11;
const gutter = 24;
const badgeRoom = 26;

interface Row extends Box {
  choice: Choice;
  nameWidth: number;
  /** One for each listed value, and one more if the list stops short. */
  chips: Box[];
}

function lookOf(scene: Scene, cell: Cell, position: number): ChipLook {
  if (position === cell.position) return toneOf(scene, cell);
  if (scene.mood === "player" && cell.position < 0) return "open";
  const turnOf = (value: number) => cell.offered?.indexOf(value) ?? value;
  return scene.mood === "search" && turnOf(position) < turnOf(cell.position) ? "tried" : "untried";
}

/** Whether a listed value is not among those that the choice offers on this branch. */
function isWithheld(cell: Cell, position: number): boolean {
  return position !== cell.position && cell.offered?.includes(position) === false;
}

function TableRow({ row, cell, scene }: { row: Row; cell: Cell; scene: Scene }) {
  const { choice, chips, nameWidth } = row;
  // Most rows stay the same from one step to the next.
  return useMemo(() => {
    const middle = row.y + (chips[0]?.height ?? row.height) / 2;
    const strikes = new Map(cell.struck?.map((strike) => [strike.position, strike]));
    const beyond = cell.position >= choice.values.length;
    return (
      <g class={`tone-${toneOf(scene, cell)}`}>
        {cell.failing && <FailBadge x={row.x + nameWidth + badgeRoom / 2} y={middle} size={14} />}
        <Label
          x={row.x + nameWidth}
          y={middle}
          text={choice.name}
          width={nameWidth}
          face="mono"
          anchor="end"
          class={cell.position < 0 ? "mark-heading" : "mark-name"}
        />
        {chips.map((box, index) => {
          const position = index === chips.length - 1 && beyond ? cell.position : index;
          if (position < choice.values.length && isWithheld(cell, position)) return null;
          const strike = position === cell.position ? undefined : strikes.get(position);
          return (
            <Chip
              key={index}
              x={box.x + box.width / 2}
              y={box.y + box.height / 2}
              width={box.width - 6}
              height={box.height - 6}
              text={(position === cell.position ? cell.value : choice.values[index]) ?? "…"}
              look={strike ? "struck" : lookOf(scene, cell, position)}
              class={strike && strikeClass(scene, strike)}
            />
          );
        })}
      </g>
    );
  }, [row, JSON.stringify(cell), scene.mood, scene.litClue]);
}

function chipCount(choice: Choice): number {
  return choice.values.length + (choice.total === choice.values.length ? 0 : 1);
}

/** Sets the rows in as many columns as are needed and fit, wrapping long lists of values. */
function arrange(choices: readonly Choice[], room: Room, pitch: number) {
  const names = choices.map((choice) => choice.name);
  const nameWidth = Math.min(widest(names, 13, "mono"), room.width * 0.3);
  const lead = nameWidth + badgeRoom;
  const free = room.width - lead;
  const lines = choices.map((choice) => {
    const widths = Math.max(
      widest(choice.values, pitch < 34 ? 12 : 14),
      chipCount(choice) > choice.values.length ? 28 : 0,
    );
    const chipWidth = clamp(widths + (widths > 20 ? 22 : 14), pitch, Math.min(160, free / 2));
    const count = Math.max(1, chipCount(choice));
    const depth = Math.ceil(count / Math.max(1, Math.floor(free / chipWidth)));
    return { chipWidth, depth, across: Math.ceil(count / depth) };
  });
  const wraps = lines.some(({ depth }) => depth > 1);
  const width = lead + Math.max(0, ...lines.map(({ chipWidth, across }) => chipWidth * across));
  const heights = lines.map(({ depth }) => depth * pitch + pitch / (wraps ? 3 : 8));
  const total = heights.reduce((sum, height) => sum + height, 0);
  const fitting = Math.floor((room.width + gutter) / (width + gutter));
  const columns = Math.max(1, Math.min(fitting, Math.ceil(total / room.height)));
  const perColumn = Math.ceil(choices.length / columns);

  let y = 0;
  const boxes = heights.map((height, index): Box => {
    if (index % perColumn === 0) y = 0;
    y += height;
    return { x: Math.floor(index / perColumn) * (width + gutter), y: y - height, width, height };
  });

  function rowOf(choice: Choice, index: number): Row {
    const { chipWidth, across } = lines[index];
    const chips = Array.from({ length: chipCount(choice) }, (_, position) => ({
      x: boxes[index].x + lead + (position % across) * chipWidth,
      y: boxes[index].y + Math.floor(position / across) * pitch,
      width: chipWidth,
      height: pitch,
    }));
    return { ...boxes[index], choice, nameWidth, chips };
  }
  const height = Math.max(0, ...boxes.map((box) => box.y + box.height));
  return { rowOf, width: columns * (width + gutter) - gutter, height, wraps };
}

export function table(layout: Layout, room: Room): Drawing {
  const pitches = room.playing ? [touchSize] : [touchSize, 36, 30, 26];
  // A list that cannot be complete anyway is kept short, to leave room for the other choices.
  const choices = layout.choices.map((choice) =>
    room.playing || choice.total === choice.values.length
      ? choice
      : { ...choice, values: choice.values.slice(0, sampled) },
  );
  const tries = pitches.map((pitch) => arrange(choices, room, pitch));
  const fits = tries.filter((tried) => tried.height <= room.height);
  const { rowOf, width, height } = fits.find((tried) => !tried.wraps) ?? fits[0] ?? tries[tries.length - 1];
  const rows = choices.map(rowOf);
  return {
    width,
    height,
    backdrop: null,
    draw: (scene, near) =>
      rows.map(
        (row, index) => near(row) && <TableRow key={index} row={row} cell={cellOf(scene, index)} scene={scene} />,
      ),
    hides: (scene, { choice, position }) => isWithheld(cellOf(scene, choice), position),
    targets: rows.map(({ choice, chips }, index) =>
      choice.values.map((label, position) => ({
        ...chips[position],
        name: `${choice.name}, ${label}`,
        options: [{ choice: index, position, label }],
      })),
    ),
  };
}
