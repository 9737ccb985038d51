// Between addresses and documents.

import type { Address } from "../app/address";
import { whenEngine } from "../app/engine";
import { type Document, strategies } from "../app/workspace";
import { draftDocument } from "../drafts/storage";
import { exampleDocument } from "./examples";
import { t } from "./messages";

const isStrategy = (value: string) => strategies.some((known) => known === value);

/** The settings of an address that override its document. The engine judges the numbers' sizes. */
const overrides = {
  disks: (value: string) => /^[1-9]\d{0,5}$/.test(value),
  strategy: isStrategy,
  versus: isStrategy,
  seed: (value: string) => /^-?\d{1,15}$/.test(value),
  step: (value: string) => /^[\w.-]+$/.test(value),
};

async function baseDocument({ p, draft, example }: Address): Promise<Document> {
  if (p !== undefined) return (await whenEngine()).call("decodeLink", { payload: p });
  if (draft) return draftDocument(draft);
  const named = exampleDocument(example ?? "hanoi");
  if (!named) throw new Error(t.noExample(example ?? ""));
  return named;
}

/**
 * The document that an address names, or with `source`, that program under the address's settings.
 * It rejects, with an error that `reasonOf` can word, rather than give another document.
 */
export async function resolveAddress(address: Address, source?: string): Promise<Document> {
  for (const name of Object.keys(overrides) as (keyof typeof overrides)[]) {
    const value = address[name];
    if (value && !overrides[name](value)) throw new Error(t.badSetting(name, value));
  }
  const base: Document = source === undefined ? await baseDocument(address) : { source };
  return {
    ...base,
    disks: base.disks && Number(address.disks || base.disks),
    strategy: address.strategy || base.strategy,
    versusStrategy: address.versus || base.versusStrategy,
    seed: address.seed || base.seed,
    step: address.step || base.step,
    play: address.play || base.play,
  };
}

export async function payloadOf(document: Document): Promise<string> {
  const { payload } = await (await whenEngine()).call("encodeLink", document);
  return payload;
}
