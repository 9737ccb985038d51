import { language, largeType, Menu, MenuGroup, MenuItem, theme } from "../ui";
import { t } from "./messages";
import { prefer } from "./preferences";

const themes = ["auto", "light", "dark"] as const;

export function Settings() {
  return (
    <Menu variant="quiet" icon="settings" label={t.settings}>
      <MenuGroup label={t.theme}>
        {themes.map((name) => (
          <MenuItem key={name} checked={theme.value === name} onSelect={() => prefer({ theme: name })}>
            {t.themes[name]}
          </MenuItem>
        ))}
      </MenuGroup>
      <MenuGroup label={t.type}>
        <MenuItem checked={!largeType.value} onSelect={() => prefer({ type: "normal" })}>
          {t.normalType}
        </MenuItem>
        <MenuItem checked={largeType.value} onSelect={() => prefer({ type: "large" })}>
          {t.largeType}
        </MenuItem>
      </MenuGroup>
      <MenuGroup label={t.language}>
        <MenuItem checked={language.value === "en"} onSelect={() => prefer({ lang: "en" })}>
          <span lang="en">English</span>
        </MenuItem>
        <MenuItem checked={language.value === "zh"} onSelect={() => prefer({ lang: "zh" })}>
          <span lang="zh-Hans">简体中文</span>
        </MenuItem>
      </MenuGroup>
    </Menu>
  );
}
