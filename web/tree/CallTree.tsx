import { session } from "../app/run";
import { subject } from "../app/store";
import type { Stepper } from "../engine/page";
import { Panel, typeScale, useSize } from "../ui";
import { type Key, Legend } from "./Legend";
import { t } from "./messages";
import { TreeView } from "./TreeView";
import { useTree } from "./useTree";

/** The distance between rows, which a stack's frames share so as to sit level with their calls. */
export const callRowHeight = 42;

const legendBesideTitle = 480;

function Calls({ stepper, hanoi }: { stepper: Stepper; hanoi: boolean }) {
  const { view } = useTree(stepper, "calls");
  return (
    <TreeView
      {...view}
      label={t.callTree}
      style={hanoi ? "brief" : "calls"}
      rowHeight={() => callRowHeight * (hanoi ? 1 : 1.25)}
    />
  );
}

/** The main run's calls. */
export function CallTree() {
  const [panel, { width }] = useSize();
  const stepper = session.stepper.value;
  const hanoi = subject.value === "hanoi";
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
      <Panel title={t.callTree} aside={inHeading && <Legend keys={keys} />} class="tree-panel">
        <div class="tree-headroom" />
        {stepper && <Calls key={stepper} stepper={stepper} hanoi={hanoi} />}
        {!inHeading && <Legend keys={keys} />}
      </Panel>
    </div>
  );
}
