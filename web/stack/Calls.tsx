// A stack with one row for each call. The calls of a recursion make a table, with a column for each variable.
import type { ComponentChildren } from "preact";
import type { CallWrites, Frame, Stack, Variable } from "../engine/calls.gen";
import { Changed, Variables } from "./Frames";
import { useLeaving } from "./leaving";
import { t } from "./messages";
import { useUnfolding } from "./unfolding";
import "./calls.css";

/** Rows that are drawn together: those of one recursion, or one other call. */
interface Group {
  frames: Frame[];
  isTable: boolean;
}

function groupsOf(frames: readonly Frame[]): Group[] {
  const groups: Group[] = [];
  for (const frame of frames) {
    const [isTable, last] = [!!frame.call?.recursive, groups.at(-1)];
    if (isTable && last?.isTable) last.frames.push(frame);
    else groups.push({ frames: [frame], isTable });
  }
  return groups;
}

/** The first variable of each name. */
function distinct(variables: readonly Variable[]): Variable[] {
  return variables.filter(({ name }, index) => variables.findIndex((other) => other.name === name) === index);
}

interface RowsProps {
  frames: readonly Frame[];
  /** The value that the running call is returning. */
  returned?: string;
  /** The button for the calls that are folded away before a row, if any are. */
  foldBefore: (frame: Frame) => ComponentChildren;
}

function Returned({ frame, value }: { frame: Frame; value?: string }) {
  return value && frame.call?.running ? <span class="frame-returned">{`${t.returns} ${value}`}</span> : null;
}

const current = (frame: Frame) => (frame.call?.running ? "step" : undefined);

function Written({ writes }: { writes?: CallWrites }) {
  return (
    <td>
      {!!writes?.more && <span class="call-place">+{writes.more} </span>}
      {writes?.places.map(({ text, takenBack }) => (
        <span key={text} class={takenBack ? "call-place call-taken-back" : "call-place"}>
          {text}
          {takenBack && <span class="visually-hidden"> ({t.takenBack})</span>}{" "}
        </span>
      ))}
    </td>
  );
}

function Table({ frames, returned, foldBefore, written }: RowsProps & { written?: readonly CallWrites[] }) {
  const variables = frames.flatMap((frame) => frame.variables);
  const columns = distinct(variables.filter(({ shared }) => !shared)).map(({ name }) => name);
  const shared = distinct(variables.filter(({ name }) => !columns.includes(name)).reverse()).reverse();
  const span = columns.length + (written ? 3 : 2);
  return (
    <table class="call-table">
      {shared.length > 0 && (
        <caption>
          {t.everyCall}
          <Variables variables={shared} />
        </caption>
      )}
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t.call}</span>
          </th>
          {[...columns, ...(written ? [t.hasWritten] : []), t.lineColumn].map((name, index) => (
            <th key={index} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {frames.flatMap((frame) => {
          const fold = foldBefore(frame);
          return [
            fold && (
              <tr key={`before ${frame.depth}`}>
                <td class="frame-fold" colSpan={span}>
                  {fold}
                </td>
              </tr>
            ),
            <tr key={frame.depth} class="call" aria-current={current(frame)}>
              <th scope="row">
                <span class="call-name">{frame.name}</span> <Returned frame={frame} value={returned} />
              </th>
              {columns.map((column) => {
                const variable = frame.variables.find(({ name }) => name === column);
                return <td key={column}>{variable && <Changed variable={variable}>{variable.value}</Changed>}</td>;
              })}
              {written && <Written writes={written.find(({ depth }) => depth === frame.call?.frame)} />}
              <td class="call-line" title={frame.code}>
                {frame.at.line}
              </td>
            </tr>,
          ];
        })}
      </tbody>
    </table>
  );
}

function Row({ frame, returned }: { frame: Frame; returned?: string }) {
  return (
    <>
      <span class="call-name">{frame.name}</span>
      <Variables variables={frame.variables} />
      <Returned frame={frame} value={returned} />
      {frame.at.line > 0 && (
        <span class="call-line" title={frame.code}>
          {t.line(frame.at.line)}
        </span>
      )}
    </>
  );
}

/** `written` is what each call has written and not yet taken back, for a program that takes writes back. */
export function Calls({ calls, written }: { calls: Stack | undefined; written?: readonly CallWrites[] }) {
  const { frames, onUnfold } = useUnfolding(calls, { calls: true });
  const leaving = useLeaving(frames);

  function foldBefore(frame: Frame) {
    const from = (frames[frames.indexOf(frame) - 1]?.depth ?? -1) + 1;
    const folded = frame.depth - from;
    if (folded === 0) return null;
    return (
      <button type="button" onClick={() => onUnfold(from, folded)}>
        {t.foldedCalls(folded)}
      </button>
    );
  }

  return (
    <>
      <ol class="calls">
        {groupsOf(frames).flatMap(({ frames: rows, isTable }) => {
          const [first] = rows;
          if (isTable) {
            return (
              <li key={first.depth}>
                <Table frames={rows} returned={calls?.returned} foldBefore={foldBefore} written={written} />
              </li>
            );
          }
          const fold = foldBefore(first);
          return [
            fold && (
              <li key={`before ${first.depth}`} class="frame-fold">
                {fold}
              </li>
            ),
            <li key={first.depth} class="call call-alone" aria-current={current(first)}>
              <Row frame={first} returned={calls?.returned} />
            </li>,
          ];
        })}
      </ol>
      {leaving && (
        <div key={leaving} class="frame-leaving" aria-hidden="true" data-picture-skip>
          <div class="call-alone">
            <span class="call-name">{leaving.name}</span>
          </div>
        </div>
      )}
    </>
  );
}
