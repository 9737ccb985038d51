import { Fragment } from "preact";
import { formatCount, isPhone, Menu, MenuGroup, MenuItem } from "../ui";
import { playUnit } from "./changes";
import { clock, stepClock } from "./clock";
import { hasCalls, jumpKinds } from "./jumps";
import { t } from "./messages";
import { PlayUnitItems } from "./PlayUnit";
import { jump, normalSpeed, run, seek, speed, speeds } from "./player";
import { openDialog } from "./shortcuts";

function speedName(steps: number): string {
  return Number.isFinite(steps) ? `${steps / normalSpeed}×` : t.flatOut;
}

function SpeedItems() {
  return (
    <MenuGroup label={t.speed}>
      {speeds.map((steps) => (
        <MenuItem
          key={steps}
          checked={steps === speed.value}
          hint={Number.isFinite(steps) ? t.perSecond[playUnit.value](formatCount(steps)) : undefined}
          onSelect={() => {
            speed.value = steps;
          }}
        >
          {speedName(steps)}
        </MenuItem>
      ))}
    </MenuGroup>
  );
}

export function SpeedMenu() {
  const name = speedName(speed.value);
  return (
    <Menu variant="quiet" class="transport-speed" text={name} label={t.speedIs(name)}>
      <SpeedItems />
    </Menu>
  );
}

function JumpItems() {
  const key = (name: string | false) => (name && !isPhone.value ? name : undefined);
  return (
    <MenuGroup label={t.jump}>
      {jumpKinds.value.map(({ name, icon, target, key: own }, index) => (
        <Fragment key={name}>
          <MenuItem icon={icon} hint={key(own ?? (index === 0 && "]"))} onSelect={() => jump(target)}>
            {t.next[name]}
          </MenuItem>
          <MenuItem
            icon="left"
            hint={key(own ? `⇧${own}` : index === 0 && "[")}
            onSelect={() => jump({ ...target, back: true })}
          >
            {t.previous[name]}
          </MenuItem>
        </Fragment>
      ))}
      {hasCalls.value && (
        <>
          <MenuItem icon="move" hint={key("O")} onSelect={() => jump({ until: "over" })}>
            {t.over}
          </MenuItem>
          <MenuItem icon="out" hint={key("U")} onSelect={() => jump({ until: "out" })}>
            {t.out}
          </MenuItem>
        </>
      )}
      <MenuItem
        icon="target"
        hint={key("G")}
        onSelect={() => {
          openDialog.value = "goTo";
        }}
      >
        {t.goTo}
      </MenuItem>
    </MenuGroup>
  );
}

/** The jumps, and on a phone all else that the transport has no room for. */
export function MoreMenu() {
  return (
    <Menu variant={isPhone.value ? "plain" : "quiet"} icon="more" label={t.more}>
      {isPhone.value ? (
        <>
          <MenuItem icon="run" onSelect={run}>
            {t.run}
          </MenuItem>
          <MenuItem icon="restart" onSelect={() => seek(0n)}>
            {t.restart}
          </MenuItem>
        </>
      ) : (
        <MenuItem
          icon="help"
          hint="?"
          onSelect={() => {
            openDialog.value = "shortcuts";
          }}
        >
          {t.shortcuts}
        </MenuItem>
      )}
      {clock.value === stepClock && <JumpItems />}
      {isPhone.value && clock.value === stepClock && <PlayUnitItems />}
      {isPhone.value && <SpeedItems />}
    </Menu>
  );
}
