// What finding every solution costs under each of the four strategies.

import { useReply } from "../app/ask";
import { t as appWords } from "../app/messages";
import { session } from "../app/run";
import { strategies } from "../app/workspace";
import type { Comparison } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { t } from "./messages";

export function Totals() {
  const program = session.program.value;
  const { value } = useReply<Comparison>(
    (engine, options) => program && engine.call("compare", program, options),
    [program?.source, program?.seed],
  );

  function cellsOf(strategy: string): string[] {
    const row = value?.rows.find((totals) => totals.strategy === strategy);
    if (!row) return t.columns.map(() => "…");
    const count = (number: number) => (row.complete ? "" : "≥ ") + formatCount(number);
    return [
      row.toFirst > 0 ? formatCount(row.toFirst) : "–",
      count(row.choices),
      count(row.tests),
      count(row.failures),
      count(row.solutions),
    ];
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="compare-totals" aria-label={t.totals} tabIndex={0}>
      <table aria-busy={!value?.done}>
        <thead>
          <tr>
            {[t.strategy, ...t.columns].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {strategies.map((strategy) => (
            <tr key={strategy}>
              <th scope="row">{appWords.strategies[strategy]}</th>
              {cellsOf(strategy).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
