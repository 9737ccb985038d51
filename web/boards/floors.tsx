// A building: each choice is a person who moves up and down their own column of windows.

import { crossPath, FailBadge, Label, translate } from "../draw/marks";
import { clamp, initial, textWidth, widest } from "../draw/text";
import type { Layout } from "../engine/calls.gen";
import { touchSize } from "../ui";
import { nameOnBoard } from "./names";
import { Names, rosterOf } from "./roster";
import {
  cellOf,
  type Drawing,
  optionsAt,
  type Room,
  type Scene,
  slotOf,
  strikeAt,
  strikeClass,
  type Target,
  type Tone,
  toneOf,
} from "./scene";

interface PersonProps {
  name: string;
  tone: Tone;
  width: number;
  height: number;
}

/** A lit window with someone in it, about the window's centre. */
function Person({ name, tone, width, height }: PersonProps) {
  const unit = Math.min(width / 46, height / 54);
  const foot = height / 2;
  const shoulder = 18 * unit;
  return (
    <>
      <rect class="mark-tile" x={-width / 2} y={-foot} width={width} height={height} rx={4} />
      <circle class="mark-solid" cy={foot - 38 * unit} r={9.5 * unit} />
      <path
        class="mark-solid"
        d={`M${-shoulder} ${foot}v${-10 * unit}a${shoulder} ${16 * unit} 0 0 1 ${2 * shoulder} 0V${foot}z`}
      />
      {unit > 0.55 && (
        <Label
          x={0}
          y={foot - 11 * unit}
          text={initial(name)}
          width={30}
          size={clamp(13 * unit, 10, 14)}
          class="mark-reversed"
        />
      )}
      {tone === "failing" && <FailBadge x={width / 2 - 2} y={2 - foot} size={unit < 0.8 ? 12 : 14} />}
    </>
  );
}

function measure(layout: Layout, names: string[], room: Room) {
  const people = layout.choices.length;
  const left = clamp(widest(layout.axis, 14), 10, 72) + (room.playing ? 12 : 22);
  const [right, wall] = room.playing ? [2, 0] : [34, room.width < 420 ? 6 : 14];
  const longest = widest(names, 13) + 10;
  const free = (room.width - left - right - 2 * wall) / people;
  const column = clamp(free, room.playing ? touchSize : 34, clamp(longest, room.playing ? 120 : 72, 120));
  const facade = people * column + 2 * wall;
  const width = left + facade + right;
  const x = (choice: number) => left + wall + (choice + 0.5) * column;
  const roster = rosterOf(names, x, column, width);
  const [top, bottom] = room.playing ? [roster.height + 6, 2] : [44, roster.crowded ? roster.height + 14 : 10];
  const storey = clamp((room.height - top - bottom) / layout.axis.length, touchSize, room.playing ? 96 : 104);
  const pane = room.playing
    ? { width: column - 4, height: storey - 4, middle: storey / 2 }
    : { width: Math.min(column - 12, 48, storey * 0.56), height: (storey - 20) * 0.74, middle: (storey - 16) / 2 + 1 };
  const ground = top + storey * layout.axis.length;
  return {
    left,
    top,
    column,
    storey,
    pane,
    ground,
    facade,
    roster,
    width,
    height: ground + bottom,
    x,
    y: (slot: number) => ground - (slot + 1) * storey,
  };
}

type Plan = ReturnType<typeof measure>;

function Building({ plan, storeys }: { plan: Plan; storeys: number }) {
  const { left, top, facade, ground } = plan;
  const chimney = left + facade * 0.78;
  const ceilings = Array.from({ length: storeys - 1 }, (_, slot) => `M${left} ${plan.y(slot)}h${facade}`);
  return (
    <>
      <path class="board-wall" d={`M${chimney - 15} ${top - 25}v-11h30v11M${chimney - 19} ${top - 36}v-6h38v6z`} />
      <path class="board-roof" d={`M${left - 8} ${top - 8}l24 -17h${facade - 32}l24 17z`} />
      <path class="board-wall" d={`M${left - 10} ${top - 8}h${facade + 20}v8h${-facade - 20}z`} />
      <rect class="board-wall" x={left} y={top} width={facade} height={ground - top} />
      <path class="board-rule" d={ceilings.join("")} />
      <rect class="board-roof" x={left - 6} y={ground} width={facade + 12} height={8} />
      <path class="board-wall" d={`M1 ${ground + 8}H${plan.width - 1}`} />
    </>
  );
}

function Window({ x, y, width, height }: { x: number; y: number; width: number; height: number }) {
  return (
    <>
      <rect class="board-well" x={x - width / 2} y={y - height / 2} width={width} height={height} rx={4} />
      <path
        class="board-glazing"
        d={`M${x} ${y - height / 2}v${height}M${x - width / 2} ${y - height / 10}h${width}`}
      />
      <path class="board-sill" d={`M${x - width / 2 - 2} ${y + height / 2}h${width + 4}`} />
    </>
  );
}

/** Joins the floors that take part in the failing clue. */
function Bracket({ plan, slots }: { plan: Plan; slots: number[] }) {
  const heights = slots.map((slot) => plan.y(slot) + plan.storey / 2);
  const [high, low] = [Math.min(...heights), Math.max(...heights)];
  const wall = plan.left + plan.facade + 6;
  return (
    <>
      <path class="board-clash" d={`${heights.map((y) => `M${wall} ${y}h16`).join("")}M${wall + 16} ${high}V${low}`} />
      <FailBadge x={wall + 16} y={(high + low) / 2} size={18} />
    </>
  );
}

export function floors(layout: Layout, room: Room): Drawing {
  const names = layout.choices.map((_, choice) => nameOnBoard(layout, choice));
  const plan = measure(layout, names, room);
  const { pane, column, roster } = plan;
  const targets = layout.axis
    .map((floor, slot) =>
      names.map(
        (name, choice): Target => ({
          x: plan.x(choice) - column / 2,
          y: plan.y(slot),
          width: column,
          height: plan.storey,
          name: `${name}, ${floor}`,
          options: optionsAt(layout, choice, slot),
          heading: room.playing ? 0 : undefined,
        }),
      ),
    )
    .reverse()
    .map((row) => row.filter((target) => target.options.length > 0));

  function drawSquare(scene: Scene, { x, y, options: [{ choice, position }] }: Target) {
    const cell = cellOf(scene, choice);
    const [centre, middle] = [x + column / 2, y + pane.middle];
    const strike = strikeAt(cell, position);
    const cross = strike && (
      <path class={strikeClass(scene, strike)} d={crossPath(centre, middle, Math.min(7, pane.width / 4))} />
    );
    if (!room.playing) return cross;
    const open = cell.position < 0 && !strike;
    return (
      <>
        <rect
          class={open ? "board-vacant" : "board-well"}
          x={x + 2}
          y={y + 2}
          width={pane.width}
          height={pane.height}
          rx={6}
        />
        {open && <path class="board-plus" d={`M${centre - 5} ${middle}h10m-5 -5v10`} />}
        {cross ?? (!open && <circle class="board-dot" cx={centre} cy={middle} r={1.5} />)}
      </>
    );
  }

  function drawPerson(scene: Scene, name: string, choice: number) {
    const slot = slotOf(layout, scene, choice);
    const tone = toneOf(scene, cellOf(scene, choice));
    // A name may spread under the empty windows on either side, as far as a wall or half way to a neighbour.
    const toWall = Math.min(plan.x(choice) - plan.left, plan.left + plan.facade - plan.x(choice));
    const toNeighbours = names.flatMap((_, other) =>
      other !== choice && slotOf(layout, scene, other) === slot ? Math.abs(other - choice) * column : [],
    );
    const width = Math.min(2 * toWall, ...toNeighbours) - 3;
    // A crowded roster names every column, so a name that does not fit here is left to it.
    const isNamed = !roster.crowded || textWidth(name, roster.size) <= width;
    return (
      <g key={choice} class={`tone-${tone}`}>
        {!room.playing && !roster.crowded && slot === undefined && (
          <Label
            x={plan.x(choice)}
            y={plan.ground - 11}
            text={name}
            width={width}
            size={roster.size}
            class="mark-heading"
          />
        )}
        {slot !== undefined && (
          <g class="mark-moving" style={translate(plan.x(choice), plan.y(slot) + pane.middle)}>
            <Person name={name} tone={tone} width={pane.width} height={pane.height} />
            {!room.playing && (
              <>
                <rect
                  class="mark-solid"
                  x={-pane.width / 2 - 5}
                  y={pane.height / 2 - 1}
                  width={pane.width + 10}
                  height={3}
                  rx={1.5}
                />
                {isNamed && (
                  <Label
                    x={0}
                    y={pane.height / 2 + (plan.storey < 70 ? 10 : 14)}
                    text={name}
                    width={width}
                    size={roster.size}
                    class="mark-name"
                  />
                )}
              </>
            )}
          </g>
        )}
      </g>
    );
  }

  function draw(scene: Scene) {
    const failing = names.flatMap((_, choice) =>
      cellOf(scene, choice).failing ? (slotOf(layout, scene, choice) ?? []) : [],
    );
    return (
      <>
        {layout.axis.map((floor, slot) => (
          <Label
            key={slot}
            x={plan.left - (room.playing ? 10 : 18)}
            y={plan.y(slot) + plan.storey / 2}
            text={floor}
            width={72}
            height={plan.storey}
            size={14}
            anchor="end"
            class={failing.includes(slot) && !room.playing ? "tone-failing mark-name" : "mark-heading"}
          />
        ))}
        <g>{targets.flat().map((target) => drawSquare(scene, target))}</g>
        {names.map((name, choice) => drawPerson(scene, name, choice))}
        {room.playing && (
          <Names
            roster={roster}
            edge={plan.top - 1}
            direction={-1}
            classOf={(choice) => `mark-name tone-${toneOf(scene, cellOf(scene, choice))}`}
          />
        )}
        {failing.length > 0 && !room.playing && <Bracket plan={plan} slots={failing} />}
      </>
    );
  }

  const backdrop = !room.playing && (
    <>
      <Building plan={plan} storeys={layout.axis.length} />
      {roster.crowded && <Names roster={roster} edge={plan.ground + 10} direction={1} classOf={() => "mark-heading"} />}
      {targets.flat().map(({ x, y }) => (
        <Window key={`${x} ${y}`} x={x + column / 2} y={y + pane.middle} width={pane.width} height={pane.height} />
      ))}
    </>
  );
  return { width: plan.width, height: plan.height, backdrop, draw, targets };
}
