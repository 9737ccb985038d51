import { t } from "./messages";
import { about } from "./run";
import { workspace } from "./workspace";

/** What the open document is called; empty if its program has no opening comment and came from no file. */
export function documentTitle(): string {
  return workspace.subject.value === "hanoi" ? t.hanoi : about.value?.title || (workspace.fileName.value ?? "");
}
