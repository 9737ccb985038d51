// The curves between nodes.
import type { Size } from "../ui";
import type { Point } from "./scene";

/** A cubic curve: its start, two controls and its end. */
export type Curve = [Point, Point, Point, Point];

const headLength = 8;
const loopHeight = 26;

const moved = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });

function between(from: Point, to: Point, part: number): Point {
  return moved(from, (to.x - from.x) * part, (to.y - from.y) * part);
}

/** Where the way from a node's centre towards a point leaves the node, taken as an ellipse. */
function rim(centre: Point, towards: Point, { width, height }: Size): Point {
  const reach = Math.hypot((towards.x - centre.x) / (width / 2), (towards.y - centre.y) / (height / 2));
  return between(centre, towards, reach ? 1 / reach : 0);
}

export function straight(from: Point, to: Point): Curve {
  return [from, from, between(from, to, 0.5), to];
}

/** From one round node to another, bowed to its left by `bow` pixels. */
export function edgeCurve(from: Point, to: Point, node: Size, bow: number): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) {
    const controls = [1, -1].map((side) => moved(from, side * 22, -node.height / 2 - loopHeight));
    return [rim(from, controls[0], node), controls[0], controls[1], rim(from, controls[1], node)];
  }
  const aside = (point: Point) => moved(point, ((to.y - from.y) * bow) / length, ((from.x - to.x) * bow) / length);
  const [start, end] = [from, to].map((centre) => rim(centre, aside(between(from, to, 0.5)), node));
  const [first, second] = [1 / 3, 2 / 3].map((part) => aside(between(start, end, part)));
  return [start, first, second, end];
}

/** From the pointer of one box to another box: straight to its right-hand neighbour, and otherwise by an arc. */
export function pointerCurve(pointer: Point, to: Point, node: Size, pitch: number): Curve {
  const [right, down] = [to.x - pointer.x, to.y - pointer.y];
  if (Math.abs(down) < node.height) {
    if (right > 0 && right < pitch) return straight(pointer, moved(to, -node.width / 2, 0));
    const end = moved(to, -node.width / 6, -node.height / 2);
    const rise = Math.min(32, 20 + Math.abs(right) / 20);
    return [pointer, { x: pointer.x, y: end.y - rise }, moved(end, 0, -rise), end];
  }
  const side = Math.sign(down);
  const end = moved(to, 0, (-side * node.height) / 2);
  return [pointer, moved(pointer, 0, down * 0.6), moved(end, 0, -down * 0.45), end];
}

export function curvePath([start, ...rest]: Curve): string {
  return `M${start.x} ${start.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

export function middleOf([start, first, second, end]: Curve): Point {
  return between(between(start, end, 0.5), between(first, second, 0.5), 0.75);
}

export function arrowheadPath([, , control, tip]: Curve): string {
  const scale = headLength / (Math.hypot(tip.x - control.x, tip.y - control.y) || 1);
  const [right, down] = [(control.x - tip.x) * scale, (control.y - tip.y) * scale];
  return `M${tip.x} ${tip.y}l${right - down * 0.45} ${down + right * 0.45}l${down * 0.9} ${-right * 0.9}z`;
}
