// How a node looks. Circle = choice, square = failure, diamond = solution, triangle = folded.

import { useMemo } from "preact/hooks";
import { diamondPath, Label } from "../draw/marks";
import { clamp, textWidth } from "../draw/text";
import type { Node } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { CallShape, callSlot, type Shown } from "./callShapes";
import { t } from "./messages";

/** What the nodes stand for. "brief" calls are Hanoi's, and show only their label, with no name or result. */
export type Style = "search" | "calls" | "brief";

const longestLabel = 112;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

function shortCount(count: number): string {
  if (count >= 1e15) return count.toExponential(0).replace("+", "");
  return count < 1000 ? formatCount(count) : compact.format(count);
}

function bodyWidth(node: Node, style: Style): number {
  return clamp(textWidth(node.label, 12) + 12, 24, style === "search" ? 56 : longestLabel);
}

/** The room for a node. It is the same whatever becomes of the node, so that its neighbours stay put. */
export function slotWidth(node: Shown, style: Style): number {
  if (node.kind === "gap") return 44;
  if (node.kind === "move") return 17;
  return style === "calls" ? callSlot(node) : bodyWidth(node, style) + { search: 7, brief: 14 }[style];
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

function BriefShape({ node }: { node: Node }) {
  if (node.kind === "move") return <rect class="tree-shape" x={-6} y={-3} width={12} height={6} rx={3} />;
  const body = bodyWidth(node, "brief");
  return (
    <>
      {node.folded && <path class="tree-shape" d="M0 5l9 15h-18z" />}
      <rect class="tree-shape" x={-body / 2} y={-9} width={body} height={18} rx={9} />
      <Label x={0} y={0} text={node.label} width={body - 8} size={12} class="tree-label" />
    </>
  );
}

interface ShapeProps {
  node: Shown;
  style: Style;
  width: number;
}

/** A node, about its centre. Few change from one step to the next, and only those are drawn again. */
export function Shape(props: ShapeProps) {
  const { kind, status, folded, label, result, outcome, memo, counted, times, failures, solutions, size } = props.node;
  const counts = folded || kind === "gap" ? [failures, solutions, t.callCount(size)].join() : "";
  const marks = [outcome, memo, counted && times].join();
  return useMemo(() => drawShape(props), [kind, status, label, result, marks, counts, props.style, props.width]);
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
          width={44}
          size={12}
          class="tree-label"
        />
      </>
    );
  }
  if (style === "calls") return <CallShape node={node} width={width} />;
  return style === "search" ? <SearchShape node={node} width={width} /> : <BriefShape node={node} />;
}

export const hasJustFailed = ({ fresh, outcome }: Node) => fresh && outcome === "dead";

/** `told` is the node that the reader is asking about, whose equals are lit. */
export function classOf(node: Shown, told?: Node): string {
  const isLit = told?.same ? node.same === told.same : node.counted && node.same !== node.id;
  const marks = [
    node.kind,
    node.status,
    node.folded ? "folded" : node.outcome,
    node.helper && "helper",
    isLit && "lit",
    hasJustFailed(node) && "failed",
  ];
  return ["node", ...marks].flatMap((mark) => (mark ? `tree-${mark}` : [])).join(" ");
}
