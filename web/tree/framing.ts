// Where the camera must be to show a part of a scene, and where the scene's rows then fall.
import { clamp } from "../draw/text";
import { type Camera, isInView, showing } from "./camera";
import type { Placed } from "./layout";
import type { Scene } from "./scene";

/** Shows the current node, and as much of the path to it as fits, moving as little as it can from the last camera. */
export function followingTip({ size, placed, path, tip, scale, centre, around }: Scene, last?: Camera): Camera {
  const start = { x: size.width / 2, y: 0, ...last, k: scale };
  if (!tip) return start;
  const whole = around(placed);
  const withPath = showing(start, size, whole, around(path.length > 0 ? path : [tip]));
  const camera = showing({ ...start, x: withPath.x }, size, whole, around([tip]));
  return { k: scale, x: centre === undefined ? camera.x : size.width / 2 - centre * scale, y: Math.min(0, camera.y) };
}

export function fittingAll({ size, placed, scale, around }: Scene): Camera {
  const whole = around(placed);
  const k = clamp(Math.min(size.width / (whole.right - whole.left), size.height / whole.bottom), 0.1, scale);
  return { k, x: size.width / 2 - ((whole.left + whole.right) / 2) * k, y: 0 };
}

/** Gives nothing if the node is in view already. */
export function revealing({ size, placed, around }: Scene, camera: Camera, entry: Placed): Camera | undefined {
  const part = around([entry]);
  return isInView(camera, size, part) ? undefined : showing(camera, size, around(placed), part);
}

/** Where the rows of a tree fall on the screen, for whatever is drawn level with them. */
export interface Rows {
  pitch: number;
  height: number;
  /** The height of the row at a depth, unless it is left out. Rows not reached yet have one. */
  at: (depth: number) => number | undefined;
}

export function rowsOf({ size, path, tip, scale, pitch, y }: Scene, camera: Camera): Rows {
  function at(depth: number): number | undefined {
    const beyond = tip && depth > tip.node.depth ? tip.row + depth - tip.node.depth : undefined;
    const row = path.find(({ node }) => node.depth === depth && node.kind !== "gap")?.row ?? beyond;
    return row === undefined ? undefined : (camera.y + y(row) * camera.k) / scale;
  }
  return { pitch: (pitch * camera.k) / scale, height: size.height / scale, at };
}
