// Choices as nodes, and the clues between two of them as edges.

import { FailBadge, Label } from "../draw/marks";
import { clamp, widest } from "../draw/text";
import type { Cell, Choice, Layout } from "../engine/calls.gen";
import { colourNamed } from "./colours";
import { cellOf, type Drawing, optionsOf, type Room, type Scene, strikeAt, strikeClass, toneOf } from "./scene";
import { spread } from "./spread";

const mostPips = 6;

interface VertexProps {
  choice: Choice;
  cell: Cell;
  scene: Scene;
  radius: number;
}

/** The values that a node may still take, once some have been struck. */
function Pips({ choice, cell, scene, radius }: VertexProps) {
  if (!cell.struck?.length) return null;
  const count = choice.values.length;
  if (count > mostPips) {
    const text = `${choice.total - cell.struck.length}/${choice.total}`;
    return <Label x={0} y={0} text={text} width={radius * 1.7} size={11} class="mark-heading" />;
  }
  const size = radius * (count > 4 ? 0.22 : 0.27);
  return (
    <>
      {choice.values.map((value, position) => {
        const angle = (2 * Math.PI * position) / count;
        const [x, y] = [Math.sin(angle) * radius * 0.52, -Math.cos(angle) * radius * 0.52];
        const strike = strikeAt(cell, position);
        const paint = colourNamed(value);
        return (
          <g key={position} class={strike ? strikeClass(scene, strike) : "board-candidate"}>
            {paint ? (
              <circle cx={x} cy={y} r={size} fill={paint} fill-opacity={strike ? 0.2 : 1} />
            ) : (
              <Label x={x} y={y} text={value} width={radius * 0.8} size={10} />
            )}
            {strike && <path d={`M${x - size} ${y + size}l${2 * size} ${-2 * size}`} />}
          </g>
        );
      })}
    </>
  );
}

function Vertex(props: VertexProps) {
  const { cell, scene, radius } = props;
  const value = cell.value ?? "";
  const paint = colourNamed(value);
  if (cell.position < 0) {
    return (
      <>
        <circle class="board-vacant" r={radius} />
        <Pips {...props} />
      </>
    );
  }
  return (
    <g class={`tone-${toneOf(scene, cell)}`}>
      <circle class={paint ? "board-wall" : "mark-tile"} r={radius} />
      {paint && <circle class="board-paint" r={radius - 2.5} fill={paint} stroke={paint} stroke-width={4} />}
      <Label x={0} y={0} text={value} width={radius * 1.7} size={12} class={paint ? "board-on-paint" : "mark-toned"} />
      {cell.failing && <FailBadge x={radius * 0.75} y={-radius * 0.75} size={14} />}
    </g>
  );
}

export function graph(layout: Layout, room: Room): Drawing {
  const { choices, edges = [] } = layout;
  const labels = choices.map((choice) => choice.label);
  const least = Math.sqrt(choices.length) * 72;
  const width = Math.max(Math.min(room.width, least * 3), least);
  const height = Math.max(Math.min(room.height, least * 3), least);
  const radius = clamp(Math.sqrt((width * height) / choices.length) / 5, room.playing ? 20 : 14, 28);
  const labelWidth = Math.min(widest(labels, 12), radius * 4);
  const side = Math.max(radius + 6, labelWidth / 2 + 2);
  const points = spread(layout, width > height).map(({ x, y }) => ({
    x: side + x * (width - 2 * side),
    y: radius + 8 + y * (height - 2 * radius - 30),
  }));
  const line = ({ a, b }: { a: number; b: number }) => `M${points[a].x} ${points[a].y}L${points[b].x} ${points[b].y}`;
  const reach = Math.max(radius + 2, 22);

  function draw(scene: Scene) {
    const failing = edges.filter(
      ({ a, b, clue }) => (scene.failedClue ?? clue) === clue && cellOf(scene, a).failing && cellOf(scene, b).failing,
    );
    return (
      <>
        <path class="board-clash board-clash-edge" d={failing.map(line).join("")} />
        {choices.map((choice, index) => (
          <g key={index} transform={`translate(${points[index].x} ${points[index].y})`}>
            <Vertex choice={choice} cell={cellOf(scene, index)} scene={scene} radius={radius} />
            <Label
              x={0}
              y={radius + 11}
              text={choice.label}
              width={labelWidth}
              size={12}
              class="mark-name mark-haloed"
            />
          </g>
        ))}
      </>
    );
  }

  return {
    width,
    height,
    backdrop: <path class="board-edge" d={edges.map(line).join("")} />,
    draw,
    targets: [
      choices.map((choice, index) => ({
        x: points[index].x - reach,
        y: points[index].y - reach,
        width: 2 * reach,
        height: 2 * reach,
        name: choice.label,
        options: optionsOf(choice, index),
      })),
    ],
  };
}
