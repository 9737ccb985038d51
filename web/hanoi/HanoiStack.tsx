import { state } from "../app/run";
import type { HanoiFrame } from "../engine/calls.gen";
import { useLeaving } from "../stack/leaving";
import { frameRowHeight } from "../tree";
import { formatCount, isPhone, Panel, Scroller } from "../ui";
import { RegisterValue } from "./Machine";
import { t } from "./messages";
import { framesOf } from "./RunPegs";
import "./machine.css";

const columns = ["pc", "n", "from", "to", "via", "c1", "c2"];

const mostDigits = 5;

function countCell(count: string) {
  if (count.length > mostDigits) return <span class="hanoi-long">{count}</span>;
  return count ? formatCount(count) : "–";
}

function Cells({ frame }: { frame: HanoiFrame }) {
  return (
    <>
      <td>
        <span class="pc">{frame.pc}</span>
      </td>
      <td>{frame.n}</td>
      <td>{frame.from}</td>
      <td>{frame.to}</td>
      <td>{frame.via}</td>
      <td>{countCell(frame.c1)}</td>
      <td>{countCell(frame.c2)}</td>
    </>
  );
}

/** The Hanoi machine's frames as a table, with the one that ran this step lit. */
export function HanoiStack() {
  const current = state.value;
  const frames = current ? framesOf(current) : [];
  const leaving = useLeaving(frames);
  const { ran = 0, returned } = current?.hanoi ?? {};
  const register = (
    <>
      {t.register} <RegisterValue />
    </>
  );
  return (
    <Panel class="hanoi-stack" title={t.stack} note={!isPhone.value && t.stackNote} aside={isPhone.value && register}>
      <Scroller label={t.stack} follow>
        <table data-picture="stack" style={{ "--call-row": `${frameRowHeight.value}px` }}>
          <thead>
            <tr>
              {columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {frames.map((frame, index) => (
              <tr
                key={frame.id}
                class={frame === returned ? "hanoi-returned" : undefined}
                aria-current={index === Math.max(ran, 0) ? "step" : undefined}
              >
                <Cells frame={frame} />
              </tr>
            ))}
          </tbody>
          {leaving && (
            <tfoot key={leaving} class="frame-leaving" aria-hidden="true" data-picture-skip>
              <tr class="hanoi-returned">
                <Cells frame={leaving} />
              </tr>
            </tfoot>
          )}
        </table>
      </Scroller>
    </Panel>
  );
}
