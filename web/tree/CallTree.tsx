import { computed } from "@preact/signals";
import { session } from "../app/run";
import { workspace } from "../app/workspace";
import type { Stepper } from "../engine/page";
import { isPhone, isShort, isTouch, Panel, touchSize, typeScale, useSize } from "../ui";
import { useLastCalls } from "./foresight";
import { type Key, Legend } from "./Legend";
import { t } from "./messages";
import { TreeView } from "./TreeView";
import { useTree } from "./useTree";

/** In pixels, the distance between the rows of Hanoi's tree, which its frames share so as to sit level with their calls. */
export const frameRowHeight = computed(() => {
  const usual = isShort.value || isPhone.value ? 34 : 42 * typeScale.value;
  return isTouch.value && !isPhone.value ? Math.max(usual, touchSize) : usual;
});

const callRowHeight = 52;
const legendBesideTitle = 430;

function HanoiCalls({ stepper }: { stepper: Stepper }) {
  const { view } = useTree(stepper, "calls");
  return (
    <TreeView
      {...view}
      label={t.callTree}
      style="brief"
      rowHeight={() => (isPhone.value ? callRowHeight : frameRowHeight.value)}
    />
  );
}

function ProgramCalls({ stepper }: { stepper: Stepper }) {
  const { view } = useTree(stepper, "calls");
  const rowHeight = () => callRowHeight * (isShort.value ? 1 : typeScale.value);
  return <TreeView {...view} label={t.callTree} style="calls" foreseen={useLastCalls()} rowHeight={rowHeight} />;
}

/** The main run's calls. */
export function CallTree() {
  const [panel, { width }] = useSize();
  const stepper = session.stepper.value;
  const hanoi = workspace.subject.value === "hanoi";
  const Calls = hanoi ? HanoiCalls : ProgramCalls;
  const keys: Key[] = [
    [t.returned, "circle", "grey"],
    [t.onStack, "circle", "now"],
    [hanoi ? t.toCome : t.abandoned, "circle", "dashed"],
    hanoi ? [t.move, "bar", "dark"] : [t.folded, "triangle", "grey"],
  ];
  // In the heading, a legend that wrapped would push the rows out of level with the stack.
  const inHeading = width >= legendBesideTitle * typeScale.value;
  return (
    <div ref={panel} class="tree-panel" data-picture="tree">
      <Panel
        title={t.callTree}
        aside={inHeading && <Legend keys={keys} />}
        class={inHeading ? "tree-panel" : "tree-panel tree-tools-raised"}
      >
        <div class="tree-headroom" />
        {stepper && <Calls key={stepper} stepper={stepper} />}
        {!inHeading && <Legend keys={keys} />}
      </Panel>
    </div>
  );
}
