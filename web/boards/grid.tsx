// A rectangle of squares, with boxes when it is a sudoku.
import { useMemo } from "preact/hooks";
import { FailBadge, Label } from "../draw/marks";
import { clamp } from "../draw/text";
import type { Cell, Choice, Layout } from "../engine/calls.gen";
import { t } from "./messages";
import { cellOf, type Drawing, optionsOf, type Room, type Scene, strikeClass, type Target, toneOf } from "./scene";

const smallestPencil = 7;

interface SquareProps {
  choice: Choice;
  cell: Cell;
  scene: Scene;
  side: number;
}

/** The values still open, in pencil. A struck one shows only while it is lit, or if the player struck it. */
function Pencil({ choice, cell, scene, side }: SquareProps) {
  const across = Math.ceil(Math.sqrt(choice.values.length));
  const pitch = (side - 4) / across;
  const strikes = new Map(cell.struck?.map((strike) => [strike.position, strikeClass(scene, strike)]));
  if (strikes.size === 0 || pitch < smallestPencil) return null;
  return (
    <>
      {choice.values.map((value, position) => {
        const look = strikes.get(position) ?? "board-candidate";
        if (look === "mark-strike") return null;
        const [x, y] = [position % across, Math.floor(position / across)].map(
          (place) => (place - (across - 1) / 2) * pitch,
        );
        return (
          <Label key={position} x={x} y={y} text={value} width={pitch} size={Math.min(12, pitch * 0.8)} class={look} />
        );
      })}
    </>
  );
}

function Square(props: SquareProps) {
  const { cell, scene, side } = props;
  return useMemo(() => {
    if (cell.position < 0) return <Pencil {...props} />;
    return (
      <g class={`tone-${toneOf(scene, cell)}`}>
        {cell.failing && (
          <rect class="board-tint" x={1 - side / 2} y={1 - side / 2} width={side - 2} height={side - 2} />
        )}
        <Label x={0} y={0} text={cell.value ?? ""} width={side - 6} size={side * 0.48} class="mark-toned board-entry" />
        {cell.failing && <FailBadge x={side * 0.33} y={-side * 0.33} size={clamp(side / 4.5, 7, 14)} />}
      </g>
    );
  }, [props.choice, side, JSON.stringify(cell), scene.mood, scene.litClue]);
}

export function grid(layout: Layout, room: Room): Drawing {
  const { rows = 0, columns = 0, boxRows = 0, boxColumns = 0, squares = [] } = layout.grid ?? {};
  const down = (room.height - 2) / rows;
  const side = Math.floor(
    clamp(Math.min((room.width - 2) / columns, room.playing ? Math.max(down, 36) : down), 18, 88),
  );
  const frame = { x: 1, y: 1, width: columns * side, height: rows * side };
  const corner = (index: number) => ({ x: 1 + (index % columns) * side, y: 1 + Math.floor(index / columns) * side });
  const centre = (index: number) => `translate(${corner(index).x + side / 2} ${corner(index).y + side / 2})`;

  function rules(everyRows: number, everyColumns: number): string {
    const level = Array.from(
      { length: rows / everyRows },
      (_, index) => `M1 ${1 + index * everyRows * side}h${frame.width}`,
    );
    const upright = Array.from(
      { length: columns / everyColumns },
      (_, index) => `M${1 + index * everyColumns * side} 1v${frame.height}`,
    );
    return [...level, ...upright].join("");
  }

  function targetsOf(row: number): Target[] {
    return squares.slice(row * columns, (row + 1) * columns).flatMap(({ choice }, column) => {
      if (choice < 0) return [];
      const options = optionsOf(layout.choices[choice], choice);
      return [
        { ...corner(row * columns + column), width: side, height: side, name: t.square(row + 1, column + 1), options },
      ];
    });
  }

  return {
    width: frame.width + 2,
    height: frame.height + 2,
    backdrop: (
      <>
        <rect class="board-paper" {...frame} />
        {squares.map(
          ({ choice, given }, index) =>
            choice < 0 && (
              <g key={index} transform={centre(index)}>
                <rect class="board-well" x={-side / 2} y={-side / 2} width={side} height={side} />
                <Label x={0} y={0} text={given ?? ""} width={side - 6} size={side * 0.48} class="mark-name" />
              </g>
            ),
        )}
        <path class="board-rule board-rule-fine" d={rules(1, 1)} />
        {boxRows > 0 && <path class="board-frame" d={rules(boxRows, boxColumns)} />}
        <rect class="board-frame" {...frame} />
      </>
    ),
    draw: (scene) =>
      squares.map(
        ({ choice }, index) =>
          choice >= 0 && (
            <g key={index} transform={centre(index)}>
              <Square choice={layout.choices[choice]} cell={cellOf(scene, choice)} scene={scene} side={side} />
            </g>
          ),
      ),
    targets: Array.from({ length: rows }, (_, row) => targetsOf(row)),
  };
}
