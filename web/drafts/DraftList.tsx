import { useState } from "preact/hooks";
import { workspace } from "../app/workspace";
import { Button, language } from "../ui";
import { t } from "./messages";
import { isPersistent } from "./persistence";
import { openDraft } from "./saving";
import { type Draft, deleteDraft, listDrafts, writeDraft } from "./storage";
import "./drafts.css";

/** The drafts by title. A deleted one keeps its row, and can be restored, while the list is open. */
export function DraftList({ onOpen }: { onOpen: () => void }) {
  const [drafts] = useState(listDrafts);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  function toggle(draft: Draft) {
    const restoring = deleted.includes(draft.id);
    if (restoring) writeDraft(draft);
    else deleteDraft(draft.id);
    setDeleted(restoring ? deleted.filter((id) => id !== draft.id) : [...deleted, draft.id]);
  }

  if (drafts.length === 0) return null;
  return (
    <section class="gallery-group">
      <h3>{t.drafts}</h3>
      <ul class="gallery-cards">
        {drafts.map((draft) => {
          const called = draft.title || draft.name || t.untitled;
          const title = draft.copy ? t.copyOf(called, draft.copy) : called;
          const details = [time.format(draft.savedAt), draft.title && draft.name].filter(Boolean).join(" · ");
          const isDeleted = deleted.includes(draft.id);
          return (
            <li key={draft.id} class="draft">
              <button
                type="button"
                class="gallery-card"
                disabled={isDeleted}
                aria-current={draft.id === workspace.draft.value}
                onClick={() => {
                  onOpen();
                  openDraft(draft);
                }}
              >
                <strong>{title}</strong>
                <span>{isDeleted ? t.deleted : details}</span>
              </button>
              <Button
                variant="quiet"
                icon={isDeleted ? "undo" : "trash"}
                label={isDeleted ? t.restore(title) : t.delete(title)}
                onClick={() => toggle(draft)}
              />
            </li>
          );
        })}
      </ul>
      {isPersistent.value === false && <p class="drafts-note small muted">{t.mayBeCleared}</p>}
    </section>
  );
}
