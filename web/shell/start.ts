// Starts the playground: the reader's preferences, the drafts, and whatever the address names.
import { effect } from "@preact/signals";
import { documentTitle } from "../app/title";
import { workspace } from "../app/workspace";
import { startDrafts } from "../drafts";
import { startNavigation } from "./navigation";
import { applyPreferences, savedPreferences } from "./preferences";

export function startPage() {
  applyPreferences(savedPreferences());
  startDrafts();
  startNavigation();
  effect(() => {
    const opening = workspace.opening.value;
    const title = opening && opening.example !== "hanoi" && documentTitle();
    document.title = title ? `${title} · Ambler` : "Ambler";
  });
}
