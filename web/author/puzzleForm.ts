// What has been typed into New puzzle. It outlives the dialog, a reload and the tab.
import { signal } from "@preact/signals";
import type { CategoryForm, PuzzleForm } from "../engine/calls.gen";

export const blankCategory: CategoryForm = { name: "", kind: "unordered", items: "" };
const blank: PuzzleForm = { title: "", story: "", categories: [blankCategory, blankCategory, blankCategory] };

/** In sessionStorage it holds this tab's form, and in localStorage the one last typed in any tab. */
const key = "ambler.puzzle-form.v1";

function restore(): PuzzleForm {
  try {
    const kept: PuzzleForm = {
      ...blank,
      ...JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "{}"),
    };
    return { ...kept, categories: kept.categories.map((category) => ({ ...blankCategory, ...category })) };
  } catch {
    return blank;
  }
}

export const form = signal(restore());

/** False while storage refuses what has been typed. */
export const isKept = signal(true);

export function update(part: Partial<PuzzleForm>) {
  form.value = { ...form.value, ...part };
  try {
    sessionStorage.setItem(key, JSON.stringify(form.value));
    localStorage.setItem(key, JSON.stringify(form.value));
    isKept.value = true;
  } catch {
    isKept.value = false;
  }
}

/** Empties the form once it has become a puzzle. Another tab's form is left alone. */
export function clearForm() {
  try {
    sessionStorage.removeItem(key);
    if (localStorage.getItem(key) === JSON.stringify(form.value)) localStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
  form.value = blank;
  isKept.value = true;
}

addEventListener("beforeunload", (event) => {
  if (!isKept.value) event.preventDefault();
});
