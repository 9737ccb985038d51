// A whole search at a glance: one ring for each level, swept clockwise.
import { useMemo } from "preact/hooks";
import { diamondPath } from "../draw/marks";
import { clamp } from "../draw/text";
import { edgeOf, pathTo, pointOf, radius, ringRadius, roomOf, type Spoke } from "./rings";

/** Nodes are drawn in batches, so that a step redraws only the last one. */
const batchSize = 200;
const mostRingsDrawn = 12;
const mostSolutionPaths = 12;
const extent = radius + 10;

function drawBatch(spokes: Spoke[], rings: number, key: number) {
  const lines = { plain: "", dense: "", choices: "", failures: "" };
  const largest = clamp(radius / rings / 5, 1.2, 3);
  for (const spoke of spokes) {
    const room = roomOf(spoke, rings);
    const [x, y] = pointOf(spoke, rings);
    const size = clamp(room / 3, 1.3, largest);
    lines[room < 1.5 ? "dense" : "plain"] += edgeOf(spoke, rings);
    if (spoke.kind === "failure") lines.failures += `M${x - size} ${y - size}h${2 * size}v${2 * size}h${-2 * size}z`;
    else if (room > 3)
      lines.choices += `M${x - size} ${y}a${size} ${size} 0 1 0 ${2 * size} 0a${size} ${size} 0 1 0 ${-2 * size} 0`;
  }
  return (
    <g key={key}>
      <path class="radial-edges radial-dense" d={lines.dense} />
      <path class="radial-edges" d={lines.plain} />
      <path class="radial-choices" d={lines.choices} />
      <path class="radial-failures" d={lines.failures} />
    </g>
  );
}

function prepare(spokes: Spoke[], rings: number) {
  const batches = Array.from({ length: Math.floor(spokes.length / batchSize) }, (_, index) =>
    drawBatch(spokes.slice(index * batchSize, (index + 1) * batchSize), rings, index),
  );
  const ahead = spokes.filter((spoke) => roomOf(spoke, rings) > 1).map((spoke) => edgeOf(spoke, rings));
  const every = Math.ceil(rings / mostRingsDrawn);
  const ground = (
    <g class="radial-ground">
      {Array.from({ length: Math.ceil(rings / every) }, (_, ring) => (
        <circle key={ring} r={ringRadius(rings - ring * every, rings)} />
      ))}
      <path d={ahead.join("")} />
    </g>
  );
  return { batches, ground, solutions: spokes.filter((spoke) => spoke.kind === "solution") };
}

interface RadialTreeProps {
  label: string;
  spokes: Spoke[];
  rings: number;
  /** How many values have been tried. What comes later is only sketched. */
  tried: number;
  done: boolean;
}

export function RadialTree({ label, spokes, rings, tried, done }: RadialTreeProps) {
  const { batches, ground, solutions } = useMemo(() => prepare(spokes, rings), [spokes, rings]);
  const count = spokes.findLastIndex((spoke) => spoke.tried <= tried) + 1;
  const whole = Math.floor(count / batchSize);
  const found = solutions.filter((spoke) => spoke.tried <= tried);
  const tip = done ? undefined : spokes[count - 1];
  const [tipX, tipY] = tip ? pointOf(tip, rings) : [0, 0];
  const few = solutions.length <= mostSolutionPaths;
  return (
    <svg class="radial" viewBox={`${-extent} ${-extent} ${2 * extent} ${2 * extent}`} role="img" aria-label={label}>
      {ground}
      <g>{batches.slice(0, whole)}</g>
      {drawBatch(spokes.slice(whole * batchSize, count), rings, whole)}
      {few && <path class="radial-way" d={found.map((spoke) => pathTo(spoke, rings)).join("")} />}
      {tip && <path class="radial-way radial-now" d={pathTo(tip, rings)} />}
      <circle class="radial-solutions" r={3} />
      <path
        class="radial-solutions"
        d={found.map((spoke) => diamondPath(...pointOf(spoke, rings), few ? 7 : 3.5)).join("")}
      />
      {tip && <circle class="radial-tip" cx={tipX} cy={tipY} r={4.5} />}
    </svg>
  );
}
