// Asks the browser not to clear the site's storage, as Safari otherwise does after seven days without a visit.
import { signal } from "@preact/signals";

const toldKey = "ambler.told-of-clearing";

/** Whether the browser has promised to keep the drafts; undefined until it has answered. */
export const isPersistent = signal<boolean | undefined>(undefined);
/** Whether the reader has dismissed the notice that it has not. */
export const isTold = signal(false);

let isAsked = false;

/** Firefox puts the question to the reader, so it is asked only once there is something to keep. */
export async function askToPersist() {
  if (isAsked) return;
  isAsked = true;
  try {
    isTold.value = localStorage.getItem(toldKey) !== null;
    isPersistent.value = await navigator.storage.persist();
  } catch {
    isPersistent.value = false; // pages served without HTTPS cannot even ask
  }
}

export function dismissWarning() {
  isTold.value = true;
  try {
    localStorage.setItem(toldKey, "");
  } catch {
    // The notice comes again at the next visit.
  }
}
