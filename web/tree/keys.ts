// What the keys do in a tree.
import { canFold, isFolded, type Placed } from "./layout";

interface Commands {
  moveTo: (entry: Placed) => void;
  /** Does as a click on the node would. */
  choose: (entry: Placed) => void;
  go: (step: string) => void;
  fold: (id: string, folded: boolean) => void;
  zoom: (by: 1 | -1) => void;
}

/** The node that an arrow key leads to. Left and right go along the row. */
function moved(placed: Placed[], from: Placed, key: string): Placed | undefined {
  if (key === "Home") return placed[0];
  if (key === "End") return placed.findLast(({ node }) => node.status === "current");
  if (key === "ArrowUp") return from.parent ?? from;
  if (key === "ArrowDown")
    return from.children.find(({ node }) => node.status === "current") ?? from.children[0] ?? from;
  const row = placed.filter((entry) => entry.row === from.row);
  if (key === "ArrowLeft" || key === "ArrowRight")
    return row[row.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)] ?? from;
  return undefined;
}

function actionFor(key: string, placed: Placed[], entry: Placed, commands: Commands): (() => void) | undefined {
  const { moveTo, choose, go, fold, zoom } = commands;
  const { node } = entry;
  const next = moved(placed, entry, key);
  if (key === "ArrowDown" && isFolded(entry)) return () => choose(entry);
  if (next) return () => moveTo(next);
  if (key === "Enter") return () => (node.step && node.kind !== "gap" ? go(node.step) : choose(entry));
  if (key === " " && (isFolded(entry) || canFold(entry))) return () => fold(node.id, !isFolded(entry));
  if (key === "+" || key === "=") return () => zoom(1);
  return key === "-" ? () => zoom(-1) : undefined;
}

/** Acts on a key pressed at a node, and leaves any other to the page. */
export function handleKey(event: KeyboardEvent, placed: Placed[], entry: Placed, commands: Commands) {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event.key, placed, entry, commands);
  if (!action) return;
  event.preventDefault();
  action();
}
