// How a program's call looks. It has the search tree's shapes, stretched to hold its label.

import { Label } from "../draw/marks";
import { clamp, clip, textWidth } from "../draw/text";
import type { Node } from "../engine/calls.gen";
import { t } from "./messages";

/** A node with what the reader has asked to see of it. */
export interface Shown extends Node {
  /** The value to write under it. */
  result?: string;
  /** It is marked with how often its arguments have been used. */
  counted?: boolean;
}

export const callText = 12;
const half = 11;
const longestLabel = 240;
const longestResult = 190;
const point = 7;

const widthOf = (text: string, most: number) => Math.min(textWidth(text, callText, "mono"), most);
const resultOf = ({ result }: Shown) => (result ? `→ ${result}` : "");

function bodyWidth({ label }: Node): number {
  return clamp(widthOf(label, longestLabel) + 14, 2 * half, longestLabel + 14);
}

export function callSlot(node: Shown): number {
  const under = node.folded ? textWidth(t.callCount(node.size + 1), callText) : widthOf(resultOf(node), longestResult);
  return Math.max(bodyWidth(node) + (node.counted ? 18 : node.memo ? 14 : 6), under + 6);
}

/** Unlike a Label on its own, it is cut and never shrinks. */
function Code({ y, text, width, class: extra }: { y: number; text: string; width: number; class: string }) {
  const cut = clip(text, width, callText, "mono");
  return <Label x={0} y={y} text={cut} width={width + 1} size={callText} face="mono" class={extra} />;
}

function Body({ node }: { node: Node }) {
  const width = node.label ? bodyWidth(node) : 14;
  const [x, y] = [width / 2, node.label ? half : width / 2];
  if (node.outcome === "result") {
    const flat = Math.max(0, x - point);
    return <path class="tree-shape" d={`M${-x - 2} 0L${-flat} ${-y}H${flat}L${x + 2} 0L${flat} ${y}H${-flat}z`} />;
  }
  const corner = node.outcome === "dead" ? 3 : y;
  return (
    <>
      {node.memo && (
        <rect class="tree-ring" x={-x - 3} y={-y - 3} width={width + 6} height={2 * y + 6} rx={corner + 3} />
      )}
      <rect class="tree-shape" x={-x} y={-y} width={width} height={2 * y} rx={corner} />
    </>
  );
}

/** The edges to its callees pass behind it. */
function Returned({ text }: { text: string }) {
  const [width, y] = [widthOf(text, longestResult), half + 10];
  return (
    <>
      <rect class="tree-ground" x={-width / 2} y={y - 7} width={width} height={14} />
      <Code y={y} text={text} width={longestResult} class="tree-returned" />
    </>
  );
}

function Folded({ node, width }: { node: Shown; width: number }) {
  const words = `${node.label} ${resultOf(node)}`.trim();
  const fits = textWidth(words, callText, "mono") <= width;
  return (
    <>
      <path class="tree-shape" d="M0-13l12 19h-24z" />
      {node.outcome === "result" && <path class="tree-gem" d="M0-5l4 4-4 4-4-4z" />}
      <Code y={15} text={fits ? words : node.label} width={width} class="tree-under" />
      <Label
        x={0}
        y={words ? 28 : 15}
        text={t.callCount(node.size + 1)}
        width={width}
        size={callText}
        class="tree-count"
      />
    </>
  );
}

export function CallShape({ node, width }: { node: Shown; width: number }) {
  if (node.kind === "root") return <circle class="tree-shape" r={5} />;
  const corner = node.folded ? 6 : bodyWidth(node) / 2 - 6;
  return (
    <>
      {node.folded ? (
        <Folded node={node} width={width} />
      ) : (
        <>
          <Body node={node} />
          <Code y={0} text={node.label} width={longestLabel} class="tree-label" />
          {node.result && <Returned text={resultOf(node)} />}
        </>
      )}
      {node.status === "paused" && <path class="tree-pause" d="M7-23v9M11.5-23v9" />}
      {node.counted && (
        <Label
          x={corner}
          y={-half - 7}
          text={`×${node.times}`}
          width={60}
          size={callText}
          anchor="start"
          class="tree-times"
        />
      )}
    </>
  );
}
