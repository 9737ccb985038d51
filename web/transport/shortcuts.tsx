// The transport's keys, and the dialog that lists them.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../ui";
import { clock, stepClock } from "./clock";
import { jumpKinds } from "./jumps";
import { t } from "./messages";
import { changeSpeed, jump, pause, run, seek, step, togglePlay } from "./player";

export const openDialog = signal<"goTo" | "shortcuts" | undefined>(undefined);

interface Shortcut {
  /** Values of KeyboardEvent.key, in lower case. */
  keys: string[];
  shown: string;
  label: string;
  act: (event: KeyboardEvent) => void;
}

function jumpToEvent(back: boolean) {
  if (jumpKinds.value.length > 0) jump({ ...jumpKinds.value[0].target, back });
}

function shortcuts(): Shortcut[] {
  const show = (dialog: typeof openDialog.value) => () => {
    openDialog.value = dialog;
  };
  const anyClock: Shortcut[] = [
    { keys: [" "], shown: t.space, label: t.playOrPause, act: togglePlay },
    // A presenter's remote sends Page Down and Page Up.
    { keys: ["arrowright", "pagedown"], shown: "→", label: t.step, act: () => step(1) },
    { keys: ["arrowleft", "pageup"], shown: "←", label: t.back, act: () => step(-1) },
    { keys: ["r"], shown: "R", label: t.run, act: run },
    { keys: ["escape"], shown: "Esc", label: t.stop, act: pause },
    { keys: ["home", "0"], shown: "0", label: t.restart, act: () => seek(0n) },
    { keys: ["+", "="], shown: "+", label: t.faster, act: () => changeSpeed(1) },
    { keys: ["-"], shown: "−", label: t.slower, act: () => changeSpeed(-1) },
    { keys: ["?"], shown: "?", label: t.shortcuts, act: show("shortcuts") },
  ];
  if (clock.value !== stepClock) return anyClock;
  return [
    ...anyClock,
    { keys: ["]"], shown: "]", label: t.nextEvent, act: () => jumpToEvent(false) },
    { keys: ["["], shown: "[", label: t.previousEvent, act: () => jumpToEvent(true) },
    ...jumpKinds.value.flatMap(({ name, target, key }): Shortcut[] => {
      const act = ({ shiftKey }: KeyboardEvent) => jump({ ...target, back: shiftKey });
      return key ? [{ keys: [key.toLowerCase()], shown: key, label: t.orPrevious(t.next[name]), act }] : [];
    }),
    { keys: ["o"], shown: "O", label: t.over, act: () => jump({ until: "over" }) },
    { keys: ["u"], shown: "U", label: t.out, act: () => jump({ until: "out" }) },
    { keys: ["g"], shown: "G", label: t.goTo, act: show("goTo") },
  ];
}

/** Whether the key means something of its own where it was pressed. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (within(".menu") || document.querySelector("dialog[open]")) return true;
  if (key === "Escape") return false;
  if (within("input[type=range]")) return key === "Home";
  if (within("input[type=radio], input[type=checkbox]")) return key === " " || key.startsWith("Arrow");
  if (key.startsWith("Page") && within(".scroller, .answer-body, .cm-editor")) return true;
  if (within("input, textarea, select, [contenteditable=true]")) return true;
  return key === " " && within("button, summary, a");
}

function onKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.isComposing || event.altKey) return;
  const withCommand = event.ctrlKey || event.metaKey;
  if (withCommand && event.key === "Enter") {
    event.preventDefault();
    run();
  }
  if (withCommand || isTaken(event)) return;
  const shortcut = shortcuts().find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.act(event);
}

export function useShortcuts() {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function ShortcutList({ onClose }: { onClose: () => void }) {
  const rows = [...shortcuts(), { shown: "Ctrl/⌘ Enter", label: t.runAnywhere }, { shown: "F9", label: t.breakpoint }];
  return (
    <Dialog title={t.shortcuts} onClose={onClose}>
      <dl class="shortcuts">
        {rows.map(({ shown, label }) => (
          <div key={shown}>
            <dt>{label}</dt>
            <dd>
              <kbd>{shown}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
