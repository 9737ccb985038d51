// Saves the open program as it is typed. The first edit of an example or a link starts a draft.
import { computed, effect, signal, untracked } from "@preact/signals";
import { currentAddress, showAddress } from "../app/address";
import { source } from "../app/document";
import { about, session } from "../app/run";
import { type Document, openDocument, workspace } from "../app/workspace";
import { type Draft, draftDocument, newDraftId, readDraft, unsaved, writeDraft } from "./storage";

/** The draft that the open program is saved in, once it has one. */
export const draftId = signal<string | undefined>(undefined);

/** The title of the text as it stands, once the engine has read it. */
const title = computed(() => {
  const opened = session.opened.value;
  const isRead = opened && "source" in opened && opened.source === source.value && !session.fault.value;
  return isRead ? about.value?.title : undefined;
});

function showDraftAddress(draft: string, entry: "push" | "replace") {
  const { lang, theme } = currentAddress();
  showAddress({ draft, lang, theme }, entry);
}

/** Saves the text that was `before`. If another tab has changed the draft since, both versions are kept. */
function saveText(before: string) {
  const stored = draftId.value === undefined ? undefined : readDraft(draftId.value);
  const id = stored?.source === before ? stored.id : newDraftId();
  writeDraft({
    id,
    source: source.value,
    title: stored?.title ?? about.value?.title ?? "",
    savedAt: Date.now(),
    strategy: workspace.strategy.value,
    seed: workspace.seed.value,
    view: workspace.pane.value,
  });
  if (id === draftId.value) return;
  showDraftAddress(id, draftId.value === undefined ? "push" : "replace");
  draftId.value = id;
}

function saveSettings(settings: { title?: string; strategy: string; seed?: string; view?: string }) {
  const stored = draftId.value === undefined ? undefined : readDraft(draftId.value);
  if (stored?.source === source.value) writeDraft({ ...stored, ...settings, title: settings.title ?? stored.title });
}

export function startDrafts() {
  let followed: object | undefined;
  let before = "";
  effect(() => {
    const [opened, text] = [workspace.opening.value, source.value];
    const settings = {
      title: title.value,
      strategy: workspace.strategy.value,
      seed: workspace.seed.value,
      view: workspace.pane.value,
    };
    untracked(() => {
      if (opened !== followed) draftId.value = opened?.draft;
      else if (text !== before) saveText(before);
      else saveSettings(settings);
    });
    [followed, before] = [opened, text];
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved.value.size > 0) event.preventDefault();
  });
}

/** Opens a draft as it now is, or brings it back if another tab has deleted it since it was listed. */
export function openDraft(draft: Draft) {
  const { id } = draft;
  if (!readDraft(id)) writeDraft(draft);
  showDraftAddress(id, "push");
  openDocument(draftDocument(id), { draft: id });
}

/** Opens a program as a new draft. */
export function createDraft(document: Document, title: string) {
  const source = document.source.replace(/\r\n?/g, "\n");
  openDraft({ ...document, id: newDraftId(), title, savedAt: Date.now(), source });
}
