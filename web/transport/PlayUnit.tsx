import { Icon, MenuGroup, MenuItem } from "../ui";
import { changes, choosePlayUnit, playUnit, playUnits } from "./changes";
import { t } from "./messages";
import "./transport.css";

/** It is a list, not a menu's button, so that "Play" and "Step" each still name one button. */
export function PlayUnitSelect() {
  if (!changes.value.any) return null;
  return (
    <label class="play-unit">
      <span>{t.playBy}</span>
      <select
        aria-label={t.playBy}
        title={t.playBy}
        value={playUnit.value}
        onChange={({ currentTarget }) => {
          choosePlayUnit(playUnits[currentTarget.selectedIndex]);
          // Space should now play, not open the list again.
          if (currentTarget.matches(":hover")) currentTarget.blur();
        }}
      >
        {playUnits.map((unit) => (
          <option key={unit} value={unit}>
            {t.playUnits[unit]}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </label>
  );
}

export function PlayUnitItems() {
  if (!changes.value.any) return null;
  return (
    <MenuGroup label={t.playBy}>
      {playUnits.map((unit) => (
        <MenuItem key={unit} checked={unit === playUnit.value} onSelect={() => choosePlayUnit(unit)}>
          {t.playUnits[unit]}
        </MenuItem>
      ))}
    </MenuGroup>
  );
}
