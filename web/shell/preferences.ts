// The reader's theme, type size and language, kept between visits where storage allows.
import { language, languageOf, largeType, theme } from "../ui";

const key = "ambler.preferences.v1";

interface Preferences {
  theme?: string;
  type?: string;
  lang?: string;
}

/** Applies whichever of the settings are given and make sense. */
export function applyPreferences(chosen: Preferences) {
  if (chosen.theme === "auto" || chosen.theme === "light" || chosen.theme === "dark") theme.value = chosen.theme;
  if (chosen.type) largeType.value = chosen.type === "large";
  language.value = languageOf(chosen.lang ?? "") ?? language.value;
}

export function savedPreferences(): Preferences {
  try {
    return Object.fromEntries(new URLSearchParams(localStorage.getItem(key) ?? ""));
  } catch {
    return {};
  }
}

export function prefer(chosen: Preferences) {
  applyPreferences(chosen);
  try {
    localStorage.setItem(key, new URLSearchParams({ ...savedPreferences(), ...chosen }).toString());
  } catch {
    // Without storage, the choice still holds for this visit.
  }
}
