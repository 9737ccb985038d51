// Opens what the page's address names, at first and whenever it changes.
import { effect, signal } from "@preact/signals";
import { type Address, currentAddress, showAddress, watchAddress } from "../app/address";
import { reasonOf } from "../app/engine";
import { about } from "../app/run";
import { openDocument, workspace } from "../app/workspace";
import { startDrafts } from "../drafts";
import { resolveAddress } from "../gallery/open";
import { startPreview } from "../hanoi/preview";
import { pause } from "../transport/player";
import { applyPreferences, savedPreferences } from "./preferences";

/** Why the address opens nothing. */
export const refusal = signal<string | undefined>(undefined);

let latest: Address | undefined;

async function open(address: Address) {
  latest = address;
  const before = workspace.opening.peek();
  const isStale = () => latest !== address || workspace.opening.peek() !== before;
  applyPreferences(address);
  try {
    const opened = await resolveAddress(address);
    if (isStale()) return;
    const linked = address.p !== undefined;
    openDocument(opened, {
      linked,
      draft: address.draft,
      example: linked || address.draft ? undefined : (address.example ?? "hanoi"),
      autoplay: address.autoplay,
    });
    const isFirstScreen = !linked && !address.example && !address.step && !address.autoplay && !opened.play;
    if (isFirstScreen && opened.disks) startPreview(opened.disks);
  } catch (error) {
    if (isStale()) return;
    pause();
    refusal.value = reasonOf(error);
  }
}

/** Opens one of the gallery's examples, as a new entry in the browser's history. */
export function openExample(example: string) {
  const { lang, theme } = currentAddress();
  showAddress({ example, lang, theme });
  open({ example });
}

export function startPage() {
  applyPreferences(savedPreferences());
  startDrafts();
  workspace.opening.subscribe(() => {
    refusal.value = undefined;
  });
  effect(() => {
    document.title = about.value?.title ? `${about.value.title} · Ambler` : "Ambler";
  });
  watchAddress((address) => (address.embed ? location.reload() : open(address)));
  open(currentAddress());
}
