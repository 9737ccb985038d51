// Drafts in localStorage, one key each, so that tabs never write over each other's.
import { signal } from "@preact/signals";
import type { Document, Opening } from "../app/workspace";
import { t } from "./messages";

/** Every later release must still read these keys and this record. */
const prefix = "ambler.draft.v1.";

/** The fields of a document that a draft keeps beside its text. The mode is the address's. */
const kept = [
  "strategy",
  "seed",
  "step",
  "view",
  "otherView",
  "breakpoints",
  "pictures",
  "calls",
  "versusSource",
] as const;
type Settings = Pick<Document, (typeof kept)[number]>;

export interface Draft extends Settings {
  id: string;
  source: string;
  title: string;
  /** When the text last changed, in milliseconds since 1970. */
  savedAt: number;
  /** The file that it was opened from. */
  name?: string;
  /** From 1, for a version that was split off from another tab's of the same title. */
  copy?: number;
}

export function settingsToKeep(from: Settings): Settings {
  return Object.fromEntries(kept.flatMap((field) => (typeof from[field] === "string" ? [[field, from[field]]] : [])));
}

/** Rises whenever a draft changes, in this tab or another. */
export const revision = signal(0);

function revise() {
  revision.value = revision.peek() + 1;
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && revise());

/** The drafts that storage refused, which last until the tab closes. */
export const unsaved = signal<ReadonlyMap<string, Draft>>(new Map());

function holdInMemory(id: string, draft: Draft | undefined) {
  if (!draft && !unsaved.peek().has(id)) return;
  const held = new Map(unsaved.peek());
  if (draft) held.set(id, draft);
  else held.delete(id);
  unsaved.value = held;
}

export function newDraftId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

export function readDraft(id: string): Draft | undefined {
  return unsaved.peek().get(id) ?? readStored(id);
}

function readStored(id: string): Draft | undefined {
  try {
    const record: Partial<Draft> | null = JSON.parse(localStorage.getItem(prefix + id) ?? "null");
    if (typeof record?.source !== "string") return undefined;
    const { source, title = "", savedAt, name, copy } = record;
    return { ...settingsToKeep(record), id, source, title: String(title), savedAt: Number(savedAt) || 0, name, copy };
  } catch {
    return undefined;
  }
}

export function writeDraft(draft: Draft) {
  const { id, ...record } = draft;
  try {
    localStorage.setItem(prefix + id, JSON.stringify(record));
    holdInMemory(id, undefined);
  } catch {
    holdInMemory(id, draft);
  }
  revise();
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  } catch {
    return [];
  }
}

/** Deletes a draft, and saves any that were waiting for the room. */
export function deleteDraft(id: string) {
  holdInMemory(id, undefined);
  if (storedIds().includes(id)) localStorage.removeItem(prefix + id);
  retryUnsaved();
  revise();
}

export function retryUnsaved() {
  for (const waiting of unsaved.peek().values()) writeDraft(waiting);
}

/** All drafts, latest first. */
export function listDrafts(): Draft[] {
  const ids = new Set([...storedIds(), ...unsaved.peek().keys()]);
  return [...ids].flatMap((id) => readDraft(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** The document that `#draft=ID` opens. */
export function draftDocument(id: string): Opening {
  const draft = readDraft(id);
  if (!draft) throw new Error(t.noDraft);
  return { ...settingsToKeep(draft), source: draft.source, draft: id, fileName: draft.name };
}
