import { edit } from "../app/document";
import { session } from "../app/run";
import { Backtrace } from "../stack/Backtrace";
import { Button, Icon, Message, Scroller } from "../ui";
import { t } from "./messages";
import { runMarks } from "./runMarks";
import "./editor.css";

interface ProblemProps {
  /** Shows a place in the text. */
  onShow: (position: number) => void;
  canFix: boolean;
}

/** The run's error: what and where, the calls that led there, and a fix if the engine has one. */
export function Problem({ onShow, canFix }: ProblemProps) {
  const error = session.error.value;
  if (!error) return null;
  const { fix, span, stack } = error;
  const applyFix = () => {
    // The fix is for the text that was run, which the reader may just have changed.
    if (fix && runMarks.peek()) edit({ from: fix.span.from, to: fix.span.to, insert: fix.text });
  };
  return (
    <div class="problem">
      <Icon name="failure" />
      <Scroller label={t.problem}>
        <p role="alert">
          <Message text={error.text} />
        </p>
        <div class="problem-actions">
          {span.line > 0 && (
            <Button variant="link" onClick={() => onShow(span.from)}>
              {t.place(span.line, span.column)}
            </Button>
          )}
          {error.class && <code class="muted">{error.class}</code>}
          {fix && canFix && (
            <Button icon="edit" onClick={applyFix}>
              <Message text={fix.label} />
            </Button>
          )}
        </div>
        <Backtrace calls={stack} />
      </Scroller>
    </div>
  );
}
