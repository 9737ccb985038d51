import type { ComponentChildren } from "preact";
import { Button, isPhone } from "../ui";
import { StepCounter, TriedCounter } from "./Counters";
import { clock, stepClock } from "./clock";
import { GoTo } from "./GoTo";
import { jumpKinds } from "./jumps";
import { MoreMenu, SpeedMenu } from "./menus";
import { t } from "./messages";
import { Narration } from "./Narration";
import { PlayUnitSelect } from "./PlayUnit";
import { jump, pause, play, playing, run, seek, step } from "./player";
import { openDialog, ShortcutList, useShortcuts } from "./shortcuts";
import { Timeline } from "./Timeline";
import "./transport.css";

/** Play or Pause; and Stop while a long run is under way, where there is no Run button to turn into it. */
export function PlayButton({ stops = true }: { stops?: boolean }) {
  const isStop = stops && !playing.value && clock.value.busy.value;
  const [icon, name] = playing.value ? (["pause", t.pause] as const) : (["play", t.play] as const);
  return (
    <Button
      variant="primary"
      class="transport-play"
      icon={isStop ? "stop" : icon}
      onClick={playing.value || isStop ? pause : play}
    >
      {isStop ? t.stop : name}
    </Button>
  );
}

function RunButton() {
  const isStop = clock.value.busy.value && !playing.value;
  return (
    <Button variant="quiet" class="transport-run" icon={isStop ? "stop" : "run"} onClick={isStop ? pause : run}>
      {isStop ? t.stop : t.run}
    </Button>
  );
}

function JumpButtons() {
  return (
    <>
      {jumpKinds.value.slice(0, 2).map(({ name, icon, target }) => (
        <Button key={name} variant="quiet" class="transport-jump" icon={icon} onClick={() => jump(target)}>
          {t.next[name]}
        </Button>
      ))}
    </>
  );
}

function Dialogs() {
  const close = () => {
    openDialog.value = undefined;
  };
  if (openDialog.value === "goTo") return <GoTo onClose={close} />;
  return openDialog.value === "shortcuts" ? <ShortcutList onClose={close} /> : null;
}

/** The bar under the picture. Its children are set under the narration. */
export function Transport({ children }: { children?: ComponentChildren }) {
  useShortcuts();
  const isMainRun = clock.value === stepClock;
  const phone = isPhone.value;
  return (
    <section class={isMainRun ? "transport" : "transport transport-wordless"} aria-label={t.controls}>
      {isMainRun && (
        <div class="transport-words">
          <Narration />
          {!phone && <TriedCounter />}
          {!phone && <PlayUnitSelect />}
          {children}
        </div>
      )}
      <div class="transport-buttons">
        {phone && <MoreMenu />}
        <Button icon="back" onClick={() => step(-1)}>
          {t.back}
        </Button>
        <PlayButton stops={phone} />
        <Button icon="step" onClick={() => step(1)}>
          {t.step}
        </Button>
        {!phone && (
          <div class="transport-extras">
            {isMainRun && <JumpButtons />}
            <RunButton />
            <Button variant="quiet" icon="restart" label={t.restart} onClick={() => seek(0n)} />
            <MoreMenu />
            <SpeedMenu />
          </div>
        )}
      </div>
      <div class="transport-time">
        <Timeline />
        {isMainRun && <StepCounter />}
        {isMainRun && !phone && (
          <Button
            variant="quiet"
            icon="target"
            label={t.goTo}
            onClick={() => {
              openDialog.value = "goTo";
            }}
          />
        )}
      </div>
      <Dialogs />
    </section>
  );
}
