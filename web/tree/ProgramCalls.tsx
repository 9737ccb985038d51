import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { workspace } from "../app/workspace";
import { clamp, clip, widest } from "../draw/text";
import type { CallSummary, Node } from "../engine/calls.gen";
import type { Stepper } from "../engine/page";
import { Button, isShort, isTouch, touchSize, typeScale, useSize } from "../ui";
import { callText, type Shown } from "./callShapes";
import { fitOf } from "./fitting";
import { useLastCalls } from "./foresight";
import type { Rows } from "./framing";
import { type Key, Legend } from "./Legend";
import { t } from "./messages";
import { TreeView } from "./TreeView";
import { useTree } from "./useTree";

/** What the reader has asked to see. */
const asked = computed(() => {
  const has = (name: string) => !!workspace.calls.value?.split(".").includes(name);
  return { helpers: has("helpers"), returns: has("returns"), repeats: has("repeats") };
});
type Asked = typeof asked.value;

const lowestRow = 48;
const highestRow = 120;
const edge = 4;

/** A search's true and false are told by its shapes, but for the call that has just returned. */
const hidesResult = ({ detail, unused, outcome, fresh }: Node) => !!detail && (!!unused || (!!outcome && !fresh));

function present(nodes: readonly Node[], { returns, repeats }: Asked): Shown[] {
  return nodes.map((node) => ({
    ...node,
    result: returns || !hidesResult(node) ? node.detail : undefined,
    counted: repeats && !!node.times,
  }));
}

function keysFor(nodes: readonly Shown[], isCrowded: boolean): Key[] {
  const keys: [Key, (node: Shown) => unknown][] = [
    [[t.onStack, "circle", "now"], () => true],
    [[t.returned, "circle", "grey"], ({ status, outcome, kind }) => kind === "call" && status === "done" && !outcome],
    [[t.deadEnd, "square", "dark"], ({ outcome }) => outcome === "dead"],
    [[t.gaveResult, "diamond", "ink"], ({ outcome }) => outcome === "result"],
    [[t.memo, "ring", "hollow"], ({ memo }) => memo],
    [[t.repeated, "circle", "lit"], ({ counted }) => counted],
    [[t.paused, "pause", "now"], ({ status }) => status === "paused"],
    [[t.abandoned, "circle", "dashed"], ({ status }) => status === "abandoned"],
    [[t.folded, "triangle", "grey"], ({ folded }) => folded || isCrowded],
  ];
  return keys.filter(([, occurs]) => nodes.some(occurs)).map(([key]) => key);
}

function Toggle({ name, hint, children }: { name: keyof Asked; hint: string; children: string }) {
  const isOn = asked.value[name];
  const flip = () => {
    const wanted = Object.entries({ ...asked.value, [name]: !isOn }).flatMap(([each, on]) => (on ? [each] : []));
    workspace.calls.value = wanted.join(".") || undefined;
  };
  return (
    <Button class="calls-toggle" icon={isOn ? "minus" : "plus"} title={hint} aria-pressed={isOn} onClick={flip}>
      <span>{children}</span>
    </Button>
  );
}

function Toggles({ summary, nodes }: { summary: CallSummary; nodes: readonly Node[] }) {
  const { helpers, repeats, moreRepeats } = summary;
  return (
    <>
      {helpers.length > 0 && (
        <Toggle name="helpers" hint={t.helpersHint(helpers.join(", "))}>
          {helpers.length === 1 ? helpers[0] : t.helpers}
        </Toggle>
      )}
      {nodes.some(hidesResult) && (
        <Toggle name="returns" hint={t.returnsHint}>
          {t.returnValues}
        </Toggle>
      )}
      {repeats > 0 && (
        <Toggle name="repeats" hint={t.repeatsHint}>
          {t.repeats(repeats, !!moreRepeats)}
        </Toggle>
      )}
    </>
  );
}

interface RowLabelsProps extends Rows {
  labels: ReadonlyMap<number, string>;
  width: number;
}

/** What each row shares, with a rule across the tree under it. */
function RowLabels({ labels, width, at, pitch, height }: RowLabelsProps) {
  const scale = typeScale.value;
  return (
    <>
      <svg class="calls-rows" aria-hidden="true" width="100%" height={height * scale}>
        {[...labels].map(([depth, label]) => {
          const y = at(depth);
          if (y === undefined || y < -pitch || y > height + pitch) return null;
          const under = (y + pitch / 2) * scale;
          return (
            <g key={depth}>
              {labels.has(depth + 1) && <line class="choice-point-rule" x2="100%" y1={under} y2={under} />}
              <text class="mark-label mono" y={y * scale} dy="0.35em" font-size={callText * scale}>
                {clip(label, width - edge, callText, "mono")}
              </text>
            </g>
          );
        })}
      </svg>
      <div class="tree-beside" style={{ width: `${width * scale}px` }} />
    </>
  );
}

const rowLabels = (nodes: readonly Node[]) => new Map(nodes.flatMap(({ depth, row }) => (row ? [[depth, row]] : [])));

/** The calls of a program's run. */
export function ProgramCalls({ stepper }: { stepper: Stepper }) {
  const [panel, size] = useSize<HTMLElement>();
  const { helpers } = asked.value;
  const { view, summary } = useTree(stepper, "calls", helpers);
  const last = useLastCalls(helpers);
  const nodes = useMemo(() => present(view.nodes, asked.value), [view.nodes, asked.value]);
  const foreseen = useMemo(() => last && present(last, asked.value), [last, asked.value]);
  const known = foreseen ?? nodes;
  const both = [...nodes, ...(foreseen ?? [])];

  const scale = typeScale.value;
  const labelsWidth = widest([...rowLabels(both).values()], callText, "mono");
  const gutter = labelsWidth && Math.min(labelsWidth + edge, (size.width / scale) * 0.35);
  const room = size.width / scale - gutter - 2 * edge;
  const fit = useMemo(() => fitOf(known, !!foreseen, room), [known, room]);

  const depths = both.map(({ depth }) => depth);
  const rows = Math.max(summary?.depth ?? 0, ...depths) - (nodes[0]?.depth ?? 0) + 1;
  const lowest = Math.max(lowestRow * (isShort.value ? 1 : scale), isTouch.value ? touchSize : 0);
  const { recursive = [], variables = [] } = summary ?? {};
  return (
    <section ref={panel} class="panel tree-panel" aria-label={t.callTree}>
      <div class="panel-head">
        <h2>{recursive.length === 1 ? t.callsOf(recursive[0]) : t.callTree}</h2>
        {recursive.length > 0 && (
          <span class="panel-note">
            {fit.brief && variables.length > 0 ? t.labelledBy(variables.join(", ")) : t.labelledByChange}
          </span>
        )}
      </div>
      <div class="calls-toggles" data-picture-skip>
        {summary && <Toggles summary={summary} nodes={both} />}
      </div>
      <TreeView
        {...view}
        nodes={nodes}
        label={t.callTree}
        style="calls"
        fit={fit}
        rowHeight={(height) => clamp((height - 16 * scale) / rows, lowest, highestRow * scale)}
        beside={(placed) => gutter > 0 && <RowLabels {...placed} labels={rowLabels(nodes)} width={gutter} />}
      />
      <Legend keys={keysFor(both, !fit.places && both.some(({ size }) => size > 2))} />
    </section>
  );
}
