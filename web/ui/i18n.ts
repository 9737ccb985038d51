// The page's language, and the helper behind each folder's messages.ts.
import { effect, signal } from "@preact/signals";

export type Language = "en" | "zh";

/** Reads a language tag such as "zh-CN"; undefined for a language the page does not speak. */
export function languageOf(tag: string): Language | undefined {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  return primary === "en" || primary === "zh" ? primary : undefined;
}

export const language = signal<Language>(navigator.languages.map(languageOf).find(Boolean) ?? "en");

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
});

/**
 * Joins two catalogues into one whose entries follow the language, so that a component
 * reading `t.title` or calling `t.moves(3)` is redrawn when it changes.
 */
export function defineMessages<T extends object>(en: T, zh: NoInfer<T>): Readonly<T> {
  return new Proxy(en, { get: (_, key) => Reflect.get(language.value === "zh" ? zh : en, key) });
}

const grouped = new Intl.NumberFormat("en");

/** Groups the digits of a count: 3,905. A decimal string may have any length. */
export function formatCount(count: number | bigint | string): string {
  return grouped.format(typeof count === "string" ? BigInt(count) : count);
}

/** A count of something in English: "1 frame", "3,905 failures". */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Reads a whole number as people type or paste it. Marks count only between groups of three: "1,5" is no number. */
export function wholeNumber(typed: string): bigint | undefined {
  const plain = typed.normalize("NFKC").trim();
  const isWhole = /^(\d+|[1-9]\d{0,2}([\s,._'’])\d{3}(\2\d{3})*)$/.test(plain);
  return isWhole ? BigInt(plain.replace(/\D/g, "")) : undefined;
}
