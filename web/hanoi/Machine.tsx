// The left-hand column of the Hanoi machine: its cases, the same work as a function, and the register.
import { useEffect, useRef } from "preact/hooks";
import { about, state } from "../app/run";
import { Listing } from "../editor/Listing";
import type { LineMark } from "../editor/marks";
import { Button, formatCount, Icon, Message, plainText, Scroller, scrollInside } from "../ui";
import { t } from "./messages";
import "./machine.css";

function CaseList({ compact }: { compact?: boolean }) {
  const { case: lit, filled } = state.value?.hanoi ?? {};
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    if (!compact) scrollInside(list.current?.parentElement, list.current?.querySelector("[aria-current=step]"));
  }, [lit, compact]);

  return (
    <ol ref={list} class={compact ? "cases cases-compact" : "cases"} aria-label={t.cases}>
      {about.value?.cases?.map(({ title, code }, index) => (
        <li key={index} class="case" aria-current={index === lit ? "step" : undefined}>
          <span class="pc">{index}</span>
          {!compact && (
            <span class="case-title">
              <Message text={title} />
            </span>
          )}
          <code class="case-code">{code}</code>
          {!compact && index === lit && <code class="case-filled">{filled}</code>}
        </li>
      ))}
    </ol>
  );
}

export function Cases() {
  return (
    <>
      <p class="machine-note">{t.casesNote}</p>
      <Scroller label={t.cases} class="machine-scroller">
        <CaseList />
      </Scroller>
    </>
  );
}

const mostFramesNamed = 3;

/** Each frame at its place in the recursive function, and the case that ran at its own. */
function functionMarks(): LineMark[] {
  const sizes = new Map<number, number[]>();
  for (const { at, n } of state.value?.frames ?? []) {
    sizes.set(at.line, [...(sizes.get(at.line) ?? []), n]);
  }
  const marks = [...sizes].map(([line, waiting]): LineMark => {
    const named = waiting.slice(-mostFramesNamed).join(", ");
    return { line, hint: `← n = ${waiting.length > mostFramesNamed ? "…, " : ""}${named}` };
  });
  const ran = about.value?.cases?.[state.value?.hanoi?.case ?? -1];
  return ran ? [...marks, { line: ran.at.line, look: "now" }] : marks;
}

/** The recursive function over the seven cases, in lockstep. */
export function Lockstep({ onEdit }: { onEdit?: (source: string) => void }) {
  const program = about.value?.program;
  return (
    <>
      <p class="machine-note">{t.functionNote}</p>
      <Scroller label={t.cases} class="machine-scroller">
        <Listing text={about.value?.function?.trimEnd() ?? ""} marks={{ lines: functionMarks() }} />
        <CaseList compact />
        {onEdit && program && (
          <Button class="machine-edit" variant="link" icon="edit" onClick={() => onEdit(plainText(program))}>
            {t.editFunction}
          </Button>
        )}
      </Scroller>
    </>
  );
}

/** The three lessons about turning a recursion into frames. The one that this step shows is lit. */
export function Lessons() {
  const shown = state.value?.hanoi?.lesson;
  return (
    <ul class="lessons" aria-label={t.lessons}>
      {about.value?.lessons?.map((lesson) => (
        <li key={lesson.key} class="lesson" aria-current={lesson.key === shown?.key ? "step" : undefined}>
          <Icon name="hint" />
          <span>
            <Message text={lesson.key === shown?.key ? shown : lesson} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RegisterValue() {
  const { retval, register = "empty", setBy } = state.value?.hanoi ?? {};
  const value = register === "empty" || !retval ? "–" : formatCount(retval);
  return (
    <span key={setBy} class={`register-value register-${register} ${value.length > 5 ? "register-long" : ""}`}>
      {value}
    </span>
  );
}

export function Register() {
  const { setBy, register = "empty" } = state.value?.hanoi ?? {};
  return (
    <section class="register" aria-label={t.register}>
      <div class="register-words">
        <h2>{t.register}</h2>
        <p>{t.registerNote}</p>
        <p>
          {setBy ? (
            <>
              {t.setBy}
              <code>{setBy}</code>
            </>
          ) : (
            t.notSet
          )}
        </p>
      </div>
      <p class="register-name">
        <code>retval</code>
        {t.registerStates[register]}
      </p>
      <RegisterValue />
    </section>
  );
}
