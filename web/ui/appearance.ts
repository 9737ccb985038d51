// The reader's theme and size of type, applied to the page's root.
import { computed, effect, signal } from "@preact/signals";
import { prefersDark } from "./screen";

export type Theme = "auto" | "light" | "dark";

export const theme = signal<Theme>("auto");
export const largeType = signal(false);
/** What every size of text, control and picture is multiplied by. */
export const typeScale = computed(() => (largeType.value ? 1.3 : 1));

effect(() => {
  const automatic = prefersDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "auto" ? automatic : theme.value;
  document.documentElement.dataset.type = largeType.value ? "large" : "normal";
  document.documentElement.style.setProperty("--scale", String(typeScale.value));
});
