import { useState } from "preact/hooks";
import type { Continuation, Continuations, Holder } from "../engine/calls.gen";
import { Frames } from "../stack/Frames";
import { t as stackWords } from "../stack/messages";
import { formatCount, Icon, Message, Panel, Scroller } from "../ui";
import { t } from "./messages";
import { continuationName } from "./name";

function SavedFrames({ continuation }: { continuation: Continuation }) {
  return (
    <div class="saved-frames">
      <Frames stack={continuation.stack} which={{ continuation: continuation.id }} look="saved" />
      <p class="saved-landing">{t.lands(continuation.lands.line)}</p>
    </div>
  );
}

/** A continuation that opens to its frames. `status` marks the one that this step is about. */
function SavedRow({ continuation, status }: { continuation: Continuation; status?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <li class={status ? "saved-current" : undefined}>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="saved-summary">
          <Icon name={open ? "down" : "right"} />
          <Icon name={status ? "dot" : "circle"} />
          <strong class="saved-name mono">{continuationName(continuation)}</strong>
          <span class="saved-label">
            <Message text={continuation.label} />
          </span>
          <span class="saved-aside">{status ?? stackWords.frames(continuation.stack.total)}</span>
        </summary>
        {open && <SavedFrames continuation={continuation} />}
      </details>
    </li>
  );
}

function HolderRows({ holder, statusOf }: { holder: Holder; statusOf: (saved: Continuation) => string | undefined }) {
  const earlier = holder.total - holder.items.length;
  return (
    <>
      <li class="saved-holder">
        <code>{holder.name}</code>
        <span>
          {(holder.indirect ? t.within : t.items)(formatCount(holder.total))}
          {earlier > 0 && ` (${t.earlier(formatCount(earlier))})`}
        </span>
      </li>
      {holder.items.map(({ continuation, text }, index) =>
        continuation ? (
          <SavedRow key={`${index}:${continuation.id}`} continuation={continuation} status={statusOf(continuation)} />
        ) : (
          <li key={index} class="saved-summary saved-other mono">
            {text}
          </li>
        ),
      )}
    </>
  );
}

/** The continuations that the program can still reach, under the variables that hold them. */
export function Saved({ continuations }: { continuations: Continuations }) {
  const { holders, current, jump, captured } = continuations;
  const statusOf = (saved: Continuation) =>
    saved.id === current?.id ? (jump ? t.resuming : t.justCaptured) : undefined;
  const isHeld = holders.some(({ items }) => items.some((item) => item.continuation?.id === current?.id));
  return (
    <Panel class="saved" title={t.saved} note={t.savedNote} aside={t.capturedSoFar(formatCount(captured))}>
      <Scroller label={t.saved} follow>
        <ul class="saved-list">
          {holders.map((holder) => (
            <HolderRows key={`${holder.name} ${holder.indirect}`} holder={holder} statusOf={statusOf} />
          ))}
          {current && !isHeld && <SavedRow continuation={current} status={statusOf(current)} />}
          {!current && holders.length === 0 && <li class="saved-summary muted">{t.none}</li>}
        </ul>
      </Scroller>
    </Panel>
  );
}
