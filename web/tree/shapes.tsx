// How a node looks. Circle = choice, square = failure, diamond = solution, triangle = folded.

import { useMemo } from "preact/hooks";
import { diamondPath, Label } from "../draw/marks";
import { clamp, textWidth } from "../draw/text";
import type { Node } from "../engine/calls.gen";
import { formatCount } from "../ui";

/** What the nodes stand for. "brief" calls show only their label, with no name or result. */
export type Style = "search" | "calls" | "brief";

const longestLabel = 112;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

function shortCount(count: number): string {
  if (count >= 1e15) return count.toExponential(0).replace("+", "");
  return count < 1000 ? formatCount(count) : compact.format(count);
}

/** A call too long for its node keeps its name and first argument. */
function labelOf({ title, label }: Node, style: Style): string {
  if (style !== "calls") return label;
  const opening = `${title.slice(0, title.indexOf("(") + 1)}${label}, `;
  return textWidth(title, 12) > longestLabel - 8 && title.startsWith(opening) ? `${opening}…)` : title;
}

function bodyWidth(node: Node, style: Style): number {
  const limit = style === "search" ? 56 : longestLabel;
  return clamp(textWidth(labelOf(node, style), 12) + 12, 24, limit);
}

/** The room for a node. It is the same whatever becomes of the node, so that its neighbours stay put. */
export function slotWidth(node: Node, style: Style): number {
  if (node.kind === "gap") return 44;
  if (node.kind === "move") return 17;
  return bodyWidth(node, style) + { search: 7, calls: 4, brief: 14 }[style];
}

function Triangle({ count, width }: { count: number; width: number }) {
  const half = clamp(7 + 3.2 * Math.log10(Math.max(1, count)), 8, width / 2 - 1);
  return (
    <>
      <path class="tree-shape" d={`M0 ${-half * 0.8}L${half} ${half * 0.9}H${-half}z`} />
      <Label x={0} y={half * 0.9 + 11} text={shortCount(count)} width={width - 3} size={12} class="mark-haloed" />
    </>
  );
}

function SearchShape({ node, width }: { node: Node; width: number }) {
  const body = bodyWidth(node, "search") + (node.status === "current" ? 2 : -4);
  const half = node.status === "current" ? 13 : 10;
  const label = <Label x={0} y={0} text={node.label} width={body - 4} size={12} class="tree-label" />;
  if (node.status === "untried") return <circle class="tree-shape" r={6} />;
  if (node.kind === "root") return <circle class="tree-shape" r={4} />;
  if (node.kind === "solution") {
    return (
      <>
        <path class="tree-shape" d={diamondPath(0, 0, half + 2)} />
        {textWidth(node.label, 12) < 16 ? (
          label
        ) : (
          <Label x={0} y={half + 11} text={node.label} width={width} size={11} />
        )}
      </>
    );
  }
  if (node.folded) {
    return (
      <>
        <Triangle count={node.failures} width={width} />
        {node.solutions > 0 && <path class="tree-gem" d={diamondPath(0, 2, 4.5)} />}
      </>
    );
  }
  const failure = node.kind === "failure";
  return (
    <>
      {failure && node.status === "current" && (
        <rect class="tree-halo" x={-body / 2 - 5} y={-18} width={body + 10} height={36} rx={7} />
      )}
      <rect class="tree-shape" x={-body / 2} y={-half} width={body} height={2 * half} rx={failure ? 3.5 : half} />
      {label}
    </>
  );
}

function CallShape({ node, style, width }: { node: Node; style: Style; width: number }) {
  if (node.kind === "move") return <rect class="tree-shape" x={-6} y={-3} width={12} height={6} rx={3} />;
  const body = bodyWidth(node, style);
  const result = style === "calls" && node.detail;
  return (
    <>
      {node.folded && <path class="tree-shape" d="M0 5l9 15h-18z" />}
      <rect class="tree-shape" x={-body / 2} y={-9} width={body} height={18} rx={9} />
      <Label x={0} y={0} text={labelOf(node, style)} width={body - 8} size={12} class="tree-label" />
      {node.folded && style === "calls" && (
        <Label x={0} y={28} text={shortCount(node.size)} width={width + 8} size={10} />
      )}
      {node.status === "paused" && <path class="tree-pause" d="M7-21v9M11.5-21v9" />}
      {result && (
        <Label x={5} y={-16} text={result} width={width / 2 + 8} size={11} anchor="start" class="tree-result" />
      )}
    </>
  );
}

interface ShapeProps {
  node: Node;
  style: Style;
  width: number;
}

/** A node, about its centre. Few change from one step to the next, and only those are drawn again. */
export function Shape(props: ShapeProps) {
  const { kind, status, folded, title, label, detail, failures, solutions, size } = props.node;
  const counts = folded || kind === "gap" ? [failures, solutions, size].join() : "";
  return useMemo(() => drawShape(props), [kind, status, title, label, detail, counts, props.style, props.width]);
}

function drawShape({ node, style, width }: ShapeProps) {
  if (node.kind === "gap") {
    return (
      <>
        <rect class="tree-shape" x={-19} y={-9} width={38} height={18} rx={9} />
        <Label
          x={0}
          y={0}
          text={node.size > 0 ? `+${shortCount(node.size)}` : "…"}
          width={35}
          size={11}
          class="tree-label"
        />
      </>
    );
  }
  return style === "search" ? (
    <SearchShape node={node} width={width} />
  ) : (
    <CallShape node={node} style={style} width={width} />
  );
}

export function classOf(node: Node): string {
  return `tree-node tree-${node.kind} tree-${node.status}${node.folded ? " tree-folded" : ""}`;
}
