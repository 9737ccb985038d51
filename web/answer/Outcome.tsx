// A solution as the reader sees it: what it printed, or else its variables.
import { about } from "../app/run";
import type { Piece } from "../engine/calls.gen";
import { Printed } from "../stack/Printed";
import { hasCategories, Matches, type Placement } from "./Matches";
import { t } from "./messages";

interface Named {
  name: string;
  value: string;
  differs?: boolean;
}

interface OutcomeProps {
  output: string;
  pieces?: readonly Piece[];
  variables: readonly Named[];
  /** The last expression's value, for a program with nothing else to show. */
  value: string | null;
  picks?: readonly Placement[];
}

export function Values({ values }: { values: readonly Named[] }) {
  return (
    <ul class="answer-values mono">
      {values.map(({ name, value, differs }, index) => (
        <li key={index}>
          <span class="muted">{name} = </span>
          {differs ? <mark title={t.differs}>{value}</mark> : <strong>{value}</strong>}{" "}
        </li>
      ))}
    </ul>
  );
}

export function Outcome({ output, pieces, ...rest }: OutcomeProps) {
  return (
    <>
      {(output || pieces) && (
        <pre class="answer-output">
          <Printed text={output} pieces={pieces} />
        </pre>
      )}
      {output === "" && (rest.value !== null || !pieces) && <Unprinted {...rest} />}
    </>
  );
}

function Unprinted({ variables, value, picks }: Omit<OutcomeProps, "output">) {
  const layout = about.value?.layout;
  if (picks && hasCategories(layout)) return <Matches layout={layout} picks={picks} />;
  if (variables.length > 0) return <Values values={variables} />;
  return <pre class="answer-output">{`=> ${value ?? "nil"}`}</pre>;
}
