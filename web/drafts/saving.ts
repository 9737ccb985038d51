// Saves the open program as it is typed. The first edit of an example or a link starts a draft.
import { computed, effect, signal, untracked } from "@preact/signals";
import { source } from "../app/document";
import { about, session } from "../app/run";
import { currentDocument, type Document, openDocument, workspace } from "../app/workspace";
import { playing, scrubbing } from "../transport/player";
import { askToPersist } from "./persistence";
import {
  type Draft,
  draftDocument,
  listDrafts,
  newDraftId,
  readDraft,
  retryUnsaved,
  revision,
  settingsToKeep,
  unsaved,
  writeDraft,
} from "./storage";

/** The title of the text as it stands, once the engine has read it. */
const title = computed(() => {
  const opened = session.opened.value;
  const isRead = opened && "source" in opened && opened.source === source.value && !session.fault.value;
  return isRead ? about.value?.title : undefined;
});

/** The open draft as it is in storage, where this tab or another may have changed it. */
const stored = computed(() => {
  void revision.value;
  return workspace.draft.value === undefined ? undefined : readDraft(workspace.draft.value);
});

/** The draft that this tab has just split off from another tab's, until the reader has seen that. */
export const copied = signal<string | undefined>(undefined);

/** What the reader should know about the open draft. */
export const trouble = computed(() => {
  const id = workspace.draft.value;
  if (id === undefined) return undefined;
  if (!stored.value) return "deleted";
  if (unsaved.value.has(id)) return "unsaved";
  if (stored.value.source !== source.value) return "overtaken";
  return copied.value === id ? "copied" : undefined;
});

/** The record of what is on screen. A comparison's earlier text is kept while the reader is out of it. */
function record(id: string, was: Draft | undefined): Draft {
  const current = currentDocument();
  const named = title.value ?? was?.title ?? about.value?.title ?? "";
  return {
    ...settingsToKeep({ ...current, versusSource: workspace.versus.value.source }),
    id,
    source: current.source,
    title: named,
    name: workspace.fileName.value,
    copy: named === was?.title ? was.copy : undefined,
    savedAt: was?.source === current.source ? was.savedAt : Date.now(),
  };
}

/** Saves the text that was `before`. If another tab has changed the draft since, both versions are kept. */
export function saveText(before?: string) {
  const was = workspace.draft.value === undefined ? undefined : readDraft(workspace.draft.value);
  const isOvertaken = was && was.source !== before;
  const draft = record((!isOvertaken && workspace.draft.value) || newDraftId(), was);
  if (isOvertaken) {
    draft.copy = 1 + Math.max(0, ...listDrafts().map((other) => (other.title === draft.title && other.copy) || 0));
    copied.value = draft.id;
  }
  writeDraft(draft);
  workspace.draft.value = draft.id;
  askToPersist();
}

function saveSettings() {
  const was = workspace.draft.value === undefined ? undefined : readDraft(workspace.draft.value);
  if (was?.source === source.value) writeDraft(record(was.id, was));
}

export function startDrafts() {
  let followed: object | undefined;
  let before = "";
  effect(() => {
    const [opened, text] = [workspace.opening.value, source.value];
    void [currentDocument(), workspace.versus.value, title.value];
    const isMoving = playing.value || scrubbing.value;
    untracked(() => {
      if (opened === followed && text !== before) saveText(before);
      else if (!isMoving) saveSettings();
    });
    [followed, before] = [opened, text];
  });
  // Phones give no `beforeunload`, and may end a hidden page without even `pagehide`.
  const saveAll = () => {
    saveSettings();
    retryUnsaved();
  };
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", () => document.hidden && saveAll());
  addEventListener("beforeunload", (event) => {
    if (unsaved.value.size > 0) event.preventDefault();
  });
}

/** Opens a draft as it now is, or brings it back if another tab has deleted it since it was listed. */
export function openDraft(draft: Draft) {
  if (!readDraft(draft.id)) writeDraft(draft);
  openDocument(draftDocument(draft.id));
}

/** Opens a program as a new draft. `name` is that of the file that it came from. */
export function createDraft(document: Document, title: string, name?: string) {
  const source = document.source.replace(/\r\n?/g, "\n");
  openDraft({ ...settingsToKeep(document), id: newDraftId(), source, title, name, savedAt: Date.now() });
  askToPersist();
}
