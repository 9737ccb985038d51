import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../engine/calls.gen";
import { useSize } from "../ui";
import { Geometry, keyframesAlong, type Point, translate } from "./geometry";
import { t } from "./messages";
import "./pegs.css";

export const pegNames = ["A", "B", "C"];

/** The disks on each peg, largest first. */
export type Stacks = readonly (readonly number[])[];

interface PegsProps {
  pegs: Stacks;
  /** The move to draw: just made, refused, or with `proposed` still to be made. */
  move?: Move;
  proposed?: boolean;
  /** The part that each peg plays in the current call, by its name. */
  roles?: Record<string, keyof typeof t.roles>;
  /** The peg whose top disk is in hand, and where it is being dragged. */
  held?: { peg: number; at?: Point };
  /** How long a disk takes to fly, in milliseconds. */
  duration: number;
  /** Controls laid over the picture. */
  overlay?: (geometry: Geometry) => ComponentChildren;
}

interface Placed {
  disk: number;
  peg: number;
  at: Point;
}

function placeDisks({ pegs, held }: PegsProps, geometry: Geometry): Placed[] {
  const placed = pegs.flatMap((stack, peg) =>
    stack.map((disk, level) => {
      const inHand = held?.peg === peg && level === stack.length - 1;
      const lifted = { x: geometry.pegX(peg), y: geometry.above(peg).y - geometry.pitch / 2 };
      return { disk, peg, at: inHand ? (held.at ?? lifted) : geometry.rest(peg, level) };
    }),
  );
  return placed.sort((a, b) => b.disk - a.disk);
}

/** Flies a disk from where it was, and draws the arc behind it. */
function fly(svg: SVGElement, start: Point, { disk, at }: Placed, geometry: Geometry, duration: number): Animation[] {
  const timing = { duration, easing: "ease-in-out" };
  const animate = (selector: string, keyframes: Keyframe[] | PropertyIndexedKeyframes, options = timing) =>
    [...svg.querySelectorAll(selector)].map((element) => element.animate(keyframes, options));
  const flier = `[data-disk="${disk}"]`;
  const wasDragged = Math.abs(start.x - at.x) < geometry.width / 6;
  if (wasDragged) return animate(flier, keyframesAlong([start, at]), { ...timing, duration: duration / 3 });
  return [
    ...animate(flier, keyframesAlong(geometry.flight(start, at))),
    ...animate(".pegs-route, .pegs-landing", { opacity: [1, 1] }),
    ...animate(".pegs-trail", { strokeDashoffset: [1, 1, 0, 0], offset: [0, 0.2, 0.85, 1] }),
  ];
}

function DiskShape({ disk, geometry }: { disk: number; geometry: Geometry }) {
  const width = geometry.diskWidth(disk);
  const height = geometry.pitch * (geometry.pitch > 12 ? 0.92 : 0.8);
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height * 0.4} />;
}

function Arc({ move, proposed, pegs, geometry }: PegsProps & { move: Move; geometry: Geometry }) {
  const from = pegNames.indexOf(move.from);
  const to = pegNames.indexOf(move.to);
  if (from < 0 || to < 0) return null;
  const made = !move.refused && !proposed;
  const tip = geometry.above(to);
  const landing = geometry.rest(to, pegs[to].length - (made ? 1 : 0));
  return (
    <g class={`pegs-arc ${made ? "pegs-made" : ""} ${move.refused ? "pegs-refused" : ""}`}>
      {from !== to && <path class="pegs-route" d={geometry.arc(from, to)} />}
      {made && <path class="pegs-trail" d={geometry.arc(from, to)} pathLength={1} />}
      {move.disk > 0 && from !== to && (
        <g class="pegs-landing" style={{ transform: translate(landing) }}>
          <DiskShape disk={move.disk} geometry={geometry} />
        </g>
      )}
      {move.refused ? (
        <g class="pegs-cross" style={{ transform: translate(move.disk ? tip : geometry.above(from)) }}>
          <rect x="-9" y="-14" width="18" height="18" rx="3" />
          <path d="m-3.5 -8.5 7 7m0 -7-7 7" />
        </g>
      ) : (
        <path d={`M${tip.x - 5} ${tip.y - 6}l5 6 5 -6`} />
      )}
    </g>
  );
}

function Stand({ geometry, roles, move }: PegsProps & { geometry: Geometry }) {
  const { floor, pegTop } = geometry;
  const thickness = geometry.width > 500 ? 8 : 6;
  return (
    <>
      {pegNames.map((name, peg) => (
        <g key={name} transform={`translate(${geometry.pegX(peg)})`}>
          <rect class="pegs-peg" x={-thickness / 2} y={pegTop} width={thickness} height={floor - pegTop + 3} rx="3" />
          <text class={name === move?.from || name === move?.to ? "pegs-name pegs-lit" : "pegs-name"} y={floor + 30}>
            {roles?.[name] && `${t.roles[roles[name]]} `}
            <tspan>{name}</tspan>
          </text>
        </g>
      ))}
      <rect class="pegs-base" x={geometry.left} y={floor} width={geometry.width} height="5" rx="2.5" />
    </>
  );
}

/** Three pegs and their disks, filling the box they are given. */
export function Pegs(props: PegsProps) {
  const { pegs, move, held, duration, overlay } = props;
  const [box, size] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const geometry = new Geometry(size, pegs.flat().length);
  const placed = placeDisks(props, geometry);
  const drawn = useRef(placed);
  const flight = useRef<Animation[]>([]);
  const lit = held ? pegs[held.peg].at(-1) : move?.disk;

  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = placed;
    const changed = placed.filter(({ peg }, index) => peg !== before[index]?.peg);
    if (changed.length === 0) return;
    for (const animation of flight.current.splice(0)) animation.cancel();
    // Any change larger than one disk's is not a move, and is not animated.
    const isMove = changed.length === 1 && before.length === placed.length;
    if (!isMove || !svg.current || duration === 0) return;
    flight.current = fly(svg.current, before[placed.indexOf(changed[0])].at, changed[0], geometry, duration);
  });

  const description = pegNames.map((name, peg) => t.peg(name, pegs[peg].join(", "))).join(". ");
  return (
    <div ref={box} class="pegs" data-picture="board">
      {size.width > 0 && (
        <svg ref={svg} role="img" aria-label={description} width={size.width} height={size.height}>
          <Stand {...props} geometry={geometry} />
          {move && <Arc {...props} move={move} geometry={geometry} />}
          {placed.map(({ disk, at }) => (
            <g
              key={disk}
              data-disk={disk}
              class={`pegs-disk ${disk === lit ? (move?.refused ? "pegs-refused" : "pegs-lit") : ""}`}
              style={{ transform: translate(at) }}
            >
              <DiskShape disk={disk} geometry={geometry} />
              {geometry.pitch >= 14 && (
                <text dy="0.35em" font-size={Math.min(16, geometry.pitch * 0.68)}>
                  {disk}
                </text>
              )}
            </g>
          ))}
        </svg>
      )}
      {overlay?.(geometry)}
    </div>
  );
}
