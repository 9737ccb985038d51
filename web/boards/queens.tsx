// A chessboard: each choice is the queen of one row.

import { crossPath, FailBadge, Label, translate } from "../draw/marks";
import { clamp } from "../draw/text";
import type { Layout } from "../engine/calls.gen";
import { cellOf, type Drawing, optionsAt, type Room, type Scene, slotOf, strikeClass, toneOf } from "./scene";

const band = 20;

/** A crown on a square of side 24, about its centre. */
const crown = "M-7 4.5-9-4.5l4.7 3.7L0-8l4.3 7.2L9-4.5 7 4.5zM-7 6h14v2.2h-14z";

export function queens(layout: Layout, room: Room): Drawing {
  const [rows, columns] = [layout.choices.length, layout.axis.length];
  const across = (room.width - 2) / columns;
  const down = (room.height - band - 2) / rows;
  const side = Math.floor(
    clamp(Math.min(across, room.playing ? Math.max(down, 36) : down), room.playing ? 24 : 12, 72),
  );
  const x = (slot: number) => 1 + (slot + 0.5) * side;
  const y = (row: number) => band + (row + 0.5) * side;
  const targets = layout.choices.map((choice, row) =>
    layout.axis.map((label, slot) => ({
      x: x(slot) - side / 2,
      y: y(row) - side / 2,
      width: side,
      height: side,
      name: `${choice.name}, ${label}`,
      options: optionsAt(layout, row, slot),
    })),
  );
  const dark = targets.flatMap((squares, row) => squares.filter((_, slot) => (row + slot) % 2 === 1));

  function draw(scene: Scene) {
    const placed = layout.choices.flatMap((_, row) => {
      const slot = slotOf(layout, scene, row);
      return slot === undefined ? [] : [{ row, slot, cell: cellOf(scene, row) }];
    });
    const failing = placed.filter(({ cell }) => cell.failing);
    return (
      <>
        {layout.choices.map((choice, row) => (
          <g key={row}>
            {cellOf(scene, row).struck?.map((strike) => (
              <path
                key={strike.position}
                class={strikeClass(scene, strike)}
                d={crossPath(x(choice.slots[strike.position]), y(row), side / 7)}
              />
            ))}
          </g>
        ))}
        {failing.length === 2 && (
          <path class="board-clash" d={`M${failing.map(({ row, slot }) => `${x(slot)} ${y(row)}`).join("L")}`} />
        )}
        <g>
          {placed.map(({ row, slot, cell }) => (
            <g key={row} class={`mark-moving tone-${toneOf(scene, cell)}`} style={translate(x(slot), y(row))}>
              <rect
                class="mark-tile"
                x={2 - side / 2}
                y={2 - side / 2}
                width={side - 4}
                height={side - 4}
                rx={side / 8}
              />
              <path class="mark-solid" d={crown} transform={`scale(${side / 30})`} />
              {cell.failing && <FailBadge x={side * 0.34} y={-side * 0.34} size={clamp(side / 3.5, 7, 14)} />}
            </g>
          ))}
        </g>
      </>
    );
  }

  const frame = { x: 1, y: band, width: columns * side, height: rows * side };
  return {
    width: frame.width + 2,
    height: band + frame.height + 2,
    backdrop: (
      <>
        <rect class="board-paper" {...frame} />
        <path
          class="board-dark"
          d={dark.map((square) => `M${square.x} ${square.y}h${side}v${side}h${-side}z`).join("")}
        />
        <rect class="board-frame" {...frame} />
        {layout.axis.map((label, slot) => (
          <Label
            key={slot}
            x={x(slot)}
            y={band / 2 - 2}
            text={label}
            width={side}
            size={Math.min(12, side * 0.7)}
            class="mark-heading"
          />
        ))}
      </>
    ),
    draw,
    targets: targets.map((squares) => squares.filter((square) => square.options.length > 0)),
  };
}
