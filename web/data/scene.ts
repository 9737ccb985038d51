// What the drawings of the kinds of picture have in common.
import type { ComponentChildren } from "preact";
import { clamp, textWidth } from "../draw/text";
import type { Picture } from "../engine/calls.gen";
import { type Size, typeScale } from "../ui";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point, Size {}

/** A part of a picture that the pointer and the keyboard can pick. */
export interface Target extends Box {
  /** Its indexes, key or field, and what it holds. */
  where: string;
  text: string;
  /** Names it to the jump to its last write. */
  place?: string;
  /** It stands for what lies outside the window. */
  opens?: boolean;
  /** How much it matters that it is in sight, if at all. */
  interest?: number;
}

export const interests = { marked: 1, read: 2, written: 3, removed: 3, undone: 3 };

export interface Scene {
  shapes: ComponentChildren;
  targets: Target[];
}

/** A picture's size, which holds for the whole run, and a way to draw this step at that size. */
export interface Drawing extends Size {
  draw: () => Scene;
  /** It leaves out text to show the whole, until it is opened. */
  isOverview?: boolean;
  /** The path that stands for it while it does not exist, if not its whole box. */
  outline?: () => string;
}

/** `unit` is the side of a cell, in pixels. A drawing that cannot be made to fit its room scrolls. */
export type Drawer = (picture: Picture, unit: number, room: Size) => Drawing;

export const smallType = 12;
/** The height of a line of indexes. */
export const indexHeight = 20;
const mostChars = 28;

/** A length of a drawing, for a style. Large type enlarges the pictures whole. */
export function pixels(length: number): string {
  return `${length * typeScale.value}px`;
}

export function typeSize(unit: number): number {
  return unit < 24 ? Math.min(smallType, unit * 0.85) : clamp(Math.round(unit / 8 + 9.5), smallType, 15);
}

export function charsWidth(chars: number, size = smallType): number {
  return Math.min(chars, mostChars) * textWidth("0", size, "mono");
}

/** The width of a cell that holds any of a picture's texts. */
export function cellWidth({ chars }: Picture, unit: number): number {
  return Math.ceil(Math.max(unit, charsWidth(chars, typeSize(unit)) + (chars > 2 ? 12 : 6)));
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxPath({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** The lines around and between the cells of a box. */
export function latticePath({ x, y, width, height }: Box, across: number, down: number): string {
  const lines = (count: number, line: (part: number) => string) =>
    Array.from({ length: count + 1 }, (_, at) => line(at / (count || 1))).join("");
  return (
    lines(down, (part) => `M${x} ${y + part * height}h${width}`) +
    lines(across, (part) => `M${x + part * width} ${y}v${height}`)
  );
}

export function discPath({ x, y }: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** Outlines gathered by class, so that a thousand cells or edges are a handful of elements. */
export class Layers<Name extends string> {
  private readonly paths = new Map<Name, string>();

  /** The names, from the bottom up. */
  constructor(names: readonly Name[]) {
    for (const name of names) this.paths.set(name, "");
  }

  add(name: Name, path: string) {
    this.paths.set(name, this.paths.get(name) + path);
  }

  drawn(): [Name, string][] {
    return [...this.paths].filter(([, path]) => path);
  }
}
