import { computed } from "@preact/signals";
import { session } from "../app/run";
import { workspace } from "../app/workspace";
import type { Stepper } from "../engine/page";
import { isPhone, isShort, isTouch, Panel, touchSize, typeScale, useSize } from "../ui";
import { type Key, Legend } from "./Legend";
import { t } from "./messages";
import { ProgramCalls } from "./ProgramCalls";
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

function HanoiTree({ stepper }: { stepper?: Stepper }) {
  const [panel, { width }] = useSize();
  const keys: Key[] = [
    [t.returned, "circle", "grey"],
    [t.onStack, "circle", "now"],
    [t.toCome, "circle", "dashed"],
    [t.move, "bar", "dark"],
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
        {stepper && <HanoiCalls key={stepper} stepper={stepper} />}
        {!inHeading && <Legend keys={keys} />}
      </Panel>
    </div>
  );
}

/** The main run's calls. */
export function CallTree() {
  const stepper = session.stepper.value;
  if (workspace.subject.value === "hanoi") return <HanoiTree stepper={stepper} />;
  return (
    <div class="tree-panel" data-picture="tree">
      {stepper && <ProgramCalls key={stepper} stepper={stepper} />}
    </div>
  );
}
