// Where pegs and disks stand in a box of a given size, and the path that a disk flies.
import type { Size } from "../ui";

export interface Point {
  x: number;
  y: number;
}

export const mostDisks = 64;

const labelRoom = 40;
const widestStand = 1100;
const thickestDisk = 40;

export class Geometry {
  readonly left: number;
  readonly width: number;
  /** The top of the base. */
  readonly floor: number;
  /** The height of a disk and the gap above it. */
  readonly pitch: number;
  readonly pegTop: number;
  private readonly apex: number;

  constructor(
    size: Size,
    private readonly disks: number,
  ) {
    this.width = Math.min(size.width, widestStand);
    this.left = (size.width - this.width) / 2;
    const height = Math.min(size.height, Math.max(this.width * 0.9, disks * 8));
    const top = (size.height - height) / 2;
    const room = Math.max(height - labelRoom, 0);
    this.floor = top + room;
    const pegRoom = room * (disks > 8 || room < 160 ? 0.76 : 0.64);
    this.pitch = Math.min(thickestDisk, this.width / 12, pegRoom / (disks + 0.4));
    this.pegTop = this.floor - Math.min(pegRoom, this.pitch * (Math.max(disks, 4) + 0.4));
    this.apex = Math.max(top + this.pitch * 0.6 + 2, this.pegTop - 110);
  }

  pegX(peg: number): number {
    return this.left + (this.width * (2 * peg + 1)) / 6;
  }

  nearestPeg(x: number): number {
    return Math.max(0, Math.min(2, Math.floor(((x - this.left) / this.width) * 3)));
  }

  diskWidth(disk: number): number {
    const share = this.disks === 1 ? 0.5 : (disk - 1) / (this.disks - 1);
    const smallest = this.disks > 8 ? 0.14 : 0.36;
    return (this.width / 3) * 0.9 * (smallest + (1 - smallest) * share);
  }

  /** The centre of the disk that has `level` disks under it. */
  rest(peg: number, level: number): Point {
    return { x: this.pegX(peg), y: this.floor - (level + 0.5) * this.pitch };
  }

  /** Just clear of a peg's tip, where an arc starts and ends. */
  above(peg: number): Point {
    return { x: this.pegX(peg), y: Math.max(this.pegTop - 8, this.apex) };
  }

  /** Half an ellipse from one peg to another, as an SVG path. */
  arc(from: number, to: number): string {
    const start = this.above(from);
    const end = this.above(to);
    const radii = `${Math.abs(end.x - start.x) / 2} ${start.y - this.apex}`;
    return `M${start.x} ${start.y}A${radii} 0 0 ${to > from ? 1 : 0} ${end.x} ${end.y}`;
  }

  /** Points along a lift, that same arc, and a drop. */
  flight(start: Point, end: Point): Point[] {
    const samples = 24;
    const { y } = this.above(0);
    const arc = Array.from({ length: samples + 1 }, (_, index) => {
      const angle = (Math.PI * index) / samples;
      return {
        x: start.x + ((end.x - start.x) * (1 - Math.cos(angle))) / 2,
        y: y - (y - this.apex) * Math.sin(angle),
      };
    });
    return [start, ...arc, end];
  }
}

/** Keyframes that follow the points at an even pace. */
export function keyframesAlong(points: readonly Point[]): Keyframe[] {
  let length = 0;
  const distances = points.map((point, index) => {
    const before = points[Math.max(index - 1, 0)];
    length += Math.hypot(point.x - before.x, point.y - before.y);
    return length;
  });
  return points.map((point, index) => ({ transform: translate(point), offset: distances[index] / (length || 1) }));
}

export function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
