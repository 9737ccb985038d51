// Between addresses and documents.

import type { Address } from "../app/address";
import { whenEngine } from "../app/engine";
import { withSettings } from "../app/settings";
import type { Document, Opening } from "../app/workspace";
import { draftDocument } from "../drafts/storage";
import { exampleDocument } from "./examples";
import { t } from "./messages";

/** The example, payload or draft that an address names, before its settings. */
export async function baseDocument({ p, draft, example = "hanoi" }: Address): Promise<Opening> {
  if (p !== undefined) return { ...(await (await whenEngine()).call("decodeLink", { payload: p })), linked: true };
  if (draft) return draftDocument(draft);
  const named = exampleDocument(example);
  if (!named) throw new Error(t.noExample(example));
  return { ...named, example };
}

/**
 * The document that an address names, or with `source`, that program under the address's settings.
 * It rejects, with an error that `reasonOf` can word, rather than give another document.
 */
export async function resolveAddress(address: Address, source?: string): Promise<Document> {
  return withSettings(source === undefined ? await baseDocument(address) : { source }, address);
}

export async function payloadOf(document: Document): Promise<string> {
  const { payload } = await (await whenEngine()).call("encodeLink", document);
  return payload;
}
