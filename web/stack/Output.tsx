import { useState } from "preact/hooks";
import { reportFailure } from "../app/engine";
import { session, state } from "../app/run";
import type { Output as Page, State } from "../engine/calls.gen";
import { Button, Scroller } from "../ui";
import { t } from "./messages";
import { Printed } from "./Printed";
import "./stack.css";

/** In bytes. Longer output is read a page at a time, so that it never slows the page. */
const pageSize = 32_000;

/** What the main run has printed up to this step. */
export function Output() {
  const current = state.value;
  const [paged, setPaged] = useState<{ of?: State; page?: Page }>({});
  const shown = (paged.of === current && paged.page) || current?.output;

  async function showEarlier({ from, to }: Page) {
    // The state's own tail is short, so the first page takes it in.
    const end = shown === current?.output ? to : from;
    const query = { from: Math.max(0, from - pageSize), to: end };
    setPaged({ of: current, page: await session.stepper.peek()?.call("output", query).catch(reportFailure) });
  }

  return (
    <section class="output" aria-label={t.output}>
      <Scroller label={t.output} follow>
        {shown && shown.from > 0 && <Button onClick={() => showEarlier(shown)}>{t.earlier}</Button>}
        {shown?.total ? (
          <pre>
            <Printed {...shown} />
          </pre>
        ) : (
          <p class="stack-empty">{t.nothingPrinted}</p>
        )}
        {shown && shown.to < shown.total && <Button onClick={() => setPaged({})}>{t.latest}</Button>}
      </Scroller>
    </section>
  );
}
