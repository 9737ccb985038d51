// The layer of a board that takes taps and keys: one tab stop, with arrows to move about.
import { useState } from "preact/hooks";
import type { Target } from "./scene";

const directions: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The index of the closest target in a direction, preferring those straight ahead. */
function neighbour(targets: Target[], from: Target, [x, y]: [number, number]): number {
  const costs = targets.map((target) => {
    const [dx, dy] = [target.x - from.x, target.y - from.y];
    const ahead = dx * x + dy * y;
    return ahead < 1 ? Number.POSITIVE_INFINITY : ahead + 3 * Math.abs(dx * y + dy * x);
  });
  const cheapest = costs.reduce((least, cost) => Math.min(least, cost));
  return Number.isFinite(cheapest) ? costs.indexOf(cheapest) : -1;
}

const keyOf = ({ x, y }: Target) => `${x} ${y}`;

interface TargetsProps {
  label: string;
  rows: Target[][];
  describe?: (target: Target) => string;
  isClashing: (target: Target) => boolean;
  /** `alternate` is the right button, or X. */
  onSelect: (target: Target, element: Element, alternate: boolean) => void;
  onType: (target: Target, key: string) => boolean;
}

export function Targets({ label, rows, describe, isClashing, onSelect, onType }: TargetsProps) {
  const targets = rows.flat();
  const [wanted, setWanted] = useState<Target>();
  const active = wanted && targets.includes(wanted) ? wanted : targets[0];

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }, target: Target) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const element = event.currentTarget;
    if (event.key in directions) {
      const squares = element.closest(".board-targets")?.querySelectorAll<SVGElement>(".board-target");
      squares?.[neighbour(targets, target, directions[event.key])]?.focus();
    } else if (!onType(target, event.key)) {
      if (!["Enter", " ", "x", "X"].includes(event.key)) return;
      onSelect(target, element, event.key.toLowerCase() === "x");
    }
    event.preventDefault();
  }

  function drawTarget(target: Target) {
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
      <rect
        key={keyOf(target)}
        class="board-target"
        role="gridcell"
        aria-label={describe?.(target) ?? target.name}
        aria-invalid={isClashing(target) || undefined}
        tabindex={target === active ? 0 : -1}
        x={target.x}
        y={target.y}
        width={target.width}
        height={target.height}
        rx={4}
        onFocus={() => setWanted(target)}
        onClick={(event) => onSelect(target, event.currentTarget, false)}
        onContextMenu={(event) => {
          if (!describe) return;
          event.preventDefault();
          onSelect(target, event.currentTarget, true);
        }}
        onKeyDown={(event) => onKeyDown(event, target)}
      />
    );
  }

  if (targets.length === 0) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no table elements
    <g class="board-targets" role="grid" aria-label={label} data-picture-skip>
      {rows.map(
        (row) =>
          row.length > 0 && (
            // biome-ignore lint/a11y: SVG has no table elements, and the focus goes to the cells
            <g key={keyOf(row[0])} role="row">
              {row.map(drawTarget)}
            </g>
          ),
      )}
    </g>
  );
}
