// Where links point: this page, unless it is on the author's own computer and they name another.
import { computed, signal } from "@preact/signals";
import { ownPage } from "../app/address";

export const isLocal = location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** What the author has typed as the address of another copy. */
export const otherSite = signal("");

/** The page at a typed address; undefined if that is not a web address. */
export function pageAt(typed: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(typed);
    if (protocol !== "http:" && protocol !== "https:") return undefined;
    return origin + pathname + (/(\/|\.html?)$/.test(pathname) ? "" : "/");
  } catch {
    return undefined;
  }
}

export const sharedPage = computed(() => pageAt(otherSite.value) ?? ownPage());

const isSingleFile = !(document.currentScript as HTMLScriptElement | null)?.src;

/** The script behind <ambler-embed>. The single file comes without one. */
export const embedScript = computed(() =>
  isSingleFile && sharedPage.value === ownPage() ? undefined : new URL("dist/embed.js", sharedPage.value).href,
);

const isServed = location.protocol.startsWith("http");

/** The whole playground in one file, where a browser can download it. */
export const offlineFile = isServed && !isSingleFile ? new URL("dist/ambler.html", ownPage()).href : undefined;

/** Whether this site has the edge, which marks the site's files with a header. */
export async function hasEdge(): Promise<boolean> {
  if (!isServed) return false;
  const response = await fetch(ownPage(), { method: "HEAD" }).catch(() => undefined);
  return response?.headers.has("Ambler-Edge") ?? false;
}
