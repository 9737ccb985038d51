// Opens what a figure's address names, and plays it only while the reader can see it.
import { batch, effect, signal, untracked } from "@preact/signals";
import { type Address, currentAddress, formatAddress, watchAddress } from "../app/address";
import { source } from "../app/document";
import { reasonOf } from "../app/engine";
import { session } from "../app/run";
import { openDocument, workspace } from "../app/workspace";
import { resolveAddress } from "../gallery/open";
import { choosePlayUnit } from "../transport/changes";
import { clock, stepClock } from "../transport/clock";
import { intent, normalSpeed, pause, play, playing, run, speed, unasked } from "../transport/player";
import { language, languageOf, reducedMotion, theme } from "../ui";
import { greetHost, tellStep, watchOnScreen } from "./host";
import { currentStep, followScript, namesPaths, readScript, script, unscripted } from "./script";

export const address = signal(currentAddress());
/** Why the address opens nothing. */
export const refusal = signal<string | undefined>(undefined);
/** Work that waits for the figure to come on screen. */
const waiting = signal<(() => unknown) | undefined>(undefined);
/** True while the run is taken, unseen, to the paths of choices that the script names. */
export const scouting = signal(false);

async function goToStart(wanted: Address, step: string | undefined) {
  await session.step(0); // the run has opened
  const found = await readScript(wanted);
  if (address.peek() !== wanted) return;
  script.value = found;
  if (step || scouting.peek()) await session.seek(step ?? 0n);
  const inRange = clock.peek().position.peek();
  if (wanted.from || wanted.to) await clock.peek().seek(step ? inRange : 0n);
  if (address.peek() === wanted) scouting.value = false;
}

async function open(wanted: Address, program: Promise<string>) {
  batch(() => {
    address.value = wanted;
    refusal.value = undefined;
    waiting.value = undefined;
    script.value = unscripted;
    theme.value = wanted.theme === "light" || wanted.theme === "dark" ? wanted.theme : "auto";
    language.value = languageOf(wanted.lang ?? "") ?? language.peek();
    speed.value = Number(wanted.speed) > 0 ? Number(wanted.speed) : normalSpeed;
  });
  const { step, ...document } = await resolveAddress(wanted, wanted.inline ? await program : undefined);
  if (address.peek() !== wanted) return;
  if (!document.versusStrategy) clock.value = stepClock;
  scouting.value = namesPaths(wanted);
  openDocument(document, { linked: true });
  // An author who has timed or captioned the steps means each to be seen.
  if (wanted.speed || wanted.to || wanted.captions?.length) choosePlayUnit("steps");
  await unasked(() => goToStart(wanted, step));
  if (address.peek() === wanted && wanted.autoplay && !reducedMotion.peek()) waiting.value = () => unasked(play);
}

function pauseOffScreen() {
  const onScreen = watchOnScreen();
  effect(() => {
    const isWorking = playing.value || (clock.value.busy.value && intent === "run");
    const work = waiting.value;
    if (onScreen.value && work) {
      waiting.value = undefined;
      untracked(work);
    } else if (!onScreen.value && isWorking) {
      waiting.value = intent === "run" ? run : () => unasked(play);
      untracked(pause);
    }
  });
}

/** The author's steps and captions belong to the author's text. */
function dropScriptOnEdit() {
  let opened = workspace.opening.peek();
  effect(() => {
    void source.value;
    if (workspace.opening.value === opened) script.value = { ...unscripted, loop: script.peek().loop };
    opened = workspace.opening.value;
  });
}

export function startFigure() {
  const program = greetHost();
  const show = (wanted: Address) =>
    open(wanted, program).catch((error) => {
      if (address.peek() === wanted) refusal.value = reasonOf(error);
    });
  followScript();
  dropScriptOnEdit();
  pauseOffScreen();
  currentStep.subscribe(tellStep);
  // WordPress may change the address only to add its secret.
  watchAddress((next) => formatAddress(next) !== formatAddress(address.peek()) && show(next));
  show(address.peek());
}
