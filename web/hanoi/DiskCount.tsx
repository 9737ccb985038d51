import { workspace } from "../app/workspace";
import { Button, Icon, isPhone } from "../ui";
import { mostDisks } from "./geometry";
import { t } from "./messages";
import "./machine.css";

function choose(count: number) {
  if (Number.isFinite(count)) workspace.disks.value = Math.max(1, Math.min(mostDisks, Math.round(count)));
}

function DiskSelect() {
  const counts = Array.from({ length: mostDisks }, (_, index) => index + 1);
  return (
    <span class="disk-select">
      <select
        class="button"
        aria-label={t.disks}
        value={workspace.disks.value}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        {counts.map((count) => (
          <option key={count} value={count}>
            {t.diskCount(count)}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}

export function DiskCount() {
  if (isPhone.value) return <DiskSelect />;
  return (
    <div class="disk-count">
      <span aria-hidden="true">
        {t.disks} <span class="muted">{t.diskRange(mostDisks)}</span>
      </span>
      <div class="disk-count-box">
        <Button variant="quiet" icon="minus" label={t.fewerDisks} onClick={() => choose(workspace.disks.value - 1)} />
        <input
          type="number"
          aria-label={t.disks}
          min="1"
          max={mostDisks}
          value={workspace.disks.value}
          onInput={({ currentTarget }) => currentTarget.validity.valid && choose(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => {
            // A valid number has been taken already, and this also fires as the field makes way for another document.
            if (!currentTarget.validity.valid) choose(currentTarget.valueAsNumber);
            currentTarget.value = String(workspace.disks.value);
          }}
        />
        <Button variant="quiet" icon="plus" label={t.moreDisks} onClick={() => choose(workspace.disks.value + 1)} />
      </div>
    </div>
  );
}
