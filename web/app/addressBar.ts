// Writes the address bar, as often as browsers allow. Safari throws at the 101st history call in 30 seconds.
import { type Address, formatAddress } from "./address";

/** So many calls in `span` milliseconds are made at once, and later ones `spacing` apart: 90 at most. */
const limit = { atOnce: 30, span: 30_000, spacing: 500 };

/** In sessionStorage, across a reload: the fragment that the bar had, and the latest that it was given or owed. */
const owedKey = "ambler.owed-address";

/** The fragment that stands for what is open. If the bar has another, the reader is on the way elsewhere. */
let own: string | undefined;
let owed: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let calls: number[] = [];

function write(hash: string, method: "pushState" | "replaceState") {
  calls.push(performance.now());
  try {
    history[method]({ isOwn: true }, "", hash || location.href);
    owed = undefined;
  } catch {
    owed = hash; // some sandboxes refuse every call
  }
  own = location.hash;
}

function settle() {
  if (owed !== undefined && location.hash === own) write(owed, "replaceState");
}

/** Takes the address that the reader has entered, or gone back to, as that of what is open. */
export function adoptAddress() {
  owed = undefined;
  own = location.hash;
  if (!isOwnEntry()) write(own, "replaceState");
}

/** Whether the page has been at this entry of the history before. */
export function isOwnEntry(): boolean {
  return history.state?.isOwn === true;
}

/**
 * Records what the page now shows, without telling `watchAddress`. A `passing` state is
 * written only if the page is left in it, since each address that is written may stay in the reader's history.
 */
export function showAddress(address: Address, entry: "push" | "replace" | "passing") {
  const hash = formatAddress(address);
  clearTimeout(timer);
  if (entry === "push") settle();
  owed = hash === (location.hash || "#") ? undefined : hash;
  if (owed === undefined || entry === "passing") return;
  const now = performance.now();
  calls = calls.filter((time) => now - time < limit.span);
  const wait = calls.length < limit.atOnce ? 0 : calls[calls.length - 1] + limit.spacing - now;
  if (entry === "push") write(hash, "pushState");
  else if (wait > 0) timer = setTimeout(settle, wait);
  else settle();
}

/**
 * Makes a reload open the latest address. By `pagehide` it is too late to write the bar, and the
 * browser has already picked what to load, which may be from before the last write.
 */
export function keepOwedAddress() {
  try {
    const [had, wanted] = JSON.parse(sessionStorage.getItem(owedKey) ?? "[]");
    sessionStorage.removeItem(owedKey);
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (wanted && (arrival?.type === "reload" || (had === location.hash && isOwnEntry())))
      write(wanted, "replaceState");
  } catch {
    // Without storage, a reload opens the address as it was last written.
  }
  addEventListener("pagehide", () => {
    try {
      // The first screen moves by itself, and starts again.
      if (own && own === location.hash) sessionStorage.setItem(owedKey, JSON.stringify([own, owed ?? own]));
    } catch {
      // As above.
    }
  });
}
