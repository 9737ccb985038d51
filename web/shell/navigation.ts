// Keeps the address and the workspace alike: it opens what the address names, and writes back what changes.
import { batch, effect, signal, untracked } from "@preact/signals";
import { type Address, currentAddress, watchAddress } from "../app/address";
import { adoptAddress, isOwnEntry, keepOwedAddress, showAddress } from "../app/addressBar";
import { reasonOf } from "../app/engine";
import { givenMarks } from "../app/games";
import { preview, startPreview } from "../app/preview";
import { settingsOf, withSettings } from "../app/settings";
import { currentDocument, type Document, openDocument, workspace } from "../app/workspace";
import { baseDocument } from "../gallery/open";
import { pause, playing, scrubbing } from "../transport/player";
import { language, theme } from "../ui";
import { applyPreferences } from "./preferences";

/** Why the address opens nothing. */
export const refusal = signal<string | undefined>(undefined);

/** The letters of a longer game of Hanoi would make the address too long to send. Storage has it whole. */
const longestGame = 1500;

/** The last opening that an address named, with what it names before its settings. */
let named: { opening?: object; address: Address; base: Document; isEntered: boolean } | undefined;
let latest: Address | undefined;

/** `isEntered` says that the address is already in the bar. */
async function open(address: Address, isEntered: boolean) {
  latest = address;
  const before = workspace.opening.peek();
  const isStale = () => latest !== address || workspace.opening.peek() !== before;
  try {
    const base = await baseDocument(address);
    if (isStale()) return;
    const opened = withSettings(base, address);
    batch(() => {
      openDocument(opened, { autoplay: address.autoplay });
      named = { opening: workspace.opening.peek(), address, base, isEntered };
    });
    const isFirstScreen = !address.p && !address.example && !address.step && !address.autoplay && !opened.play;
    if (isFirstScreen && opened.disks) startPreview();
  } catch (error) {
    if (isStale()) return;
    pause();
    refusal.value = reasonOf(error);
  }
}

/** Opens one of the gallery's examples, as a new entry in the browser's history. */
export function openExample(example: string) {
  open({ example }, false);
}

/** The address of what is on screen. It holds none of the reader's own marks, since it may be sent to a friend. */
function workspaceAddress(): Address {
  const { moves, ...current } = currentDocument();
  const shown = { ...current, marks: givenMarks(), moves: moves && moves.length <= longestGame ? moves : undefined };
  if (preview.value) shown.step = undefined; // the first screen's motion is not the reader's doing
  const draft = workspace.draft.value;
  if (draft) {
    // The draft has the rest, which goes with its text.
    const { source, play, versusStrategy, versusStep, marks } = shown;
    return { draft, ...settingsOf({ source, play, versusStrategy, versusStep, marks }) };
  }
  const { p, example, autoplay } = named?.address ?? {};
  const settings = settingsOf(shown, named?.base);
  if (p !== undefined) return { p, ...settings, autoplay: autoplay && !settings.step };
  const isChanged = Object.keys(settings).length > 0;
  return { example: example ?? (isChanged ? "hanoi" : undefined), ...settings, autoplay: autoplay && !settings.step };
}

/** A new document, a new mode and the start of a draft each get an entry in the history, for Back to undo. */
function followWithAddress() {
  let last: { opening: object; place: string } | undefined;
  effect(() => {
    const opening = workspace.opening.value;
    if (!opening) return;
    const place = `${workspace.mode.value} ${workspace.draft.value !== undefined}`;
    const isEntered = opening !== last?.opening && opening === named?.opening && named.isEntered;
    const isNew = !isEntered && (opening !== last?.opening || place !== last.place);
    last = { opening, place };
    // An address that names a language or a theme goes on naming the reader's.
    const given = currentAddress();
    const appearance = { lang: given.lang && language.value, theme: given.theme && theme.value };
    const address = { ...workspaceAddress(), ...appearance };
    const isMoving = playing.value || scrubbing.value;
    untracked(() => {
      if (isEntered) adoptAddress();
      showAddress(address, isNew ? "push" : isMoving ? "passing" : "replace");
    });
  });
}

export function startNavigation() {
  keepOwedAddress();
  followWithAddress();
  workspace.opening.subscribe(() => {
    refusal.value = undefined;
  });
  watchAddress((address) => {
    if (address.embed) return location.reload();
    // Back does not undo the reader's choice of language or theme.
    if (!isOwnEntry()) applyPreferences(address);
    open(address, true);
  });
  applyPreferences(currentAddress());
  open(currentAddress(), true);
}
