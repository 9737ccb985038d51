// Between a document and the settings of an address, which override those of an example, a payload or a draft.
import type { Address, textSettings } from "./address";
import { t } from "./messages";
import { type Document, type Opening, strategies } from "./workspace";

interface Setting {
  name: (typeof textSettings)[number];
  field: keyof Document;
  /** The engine judges the numbers' sizes. */
  valid?: RegExp;
  /** The value that takes the field out of the document. */
  unset?: string;
}

const strategy = new RegExp(`^(${strategies.join("|")})$`);
const word = /^[\w.-]+$/;

const settings: Setting[] = [
  { name: "disks", field: "disks", valid: /^[1-9]\d{0,5}$/ },
  { name: "strategy", field: "strategy", valid: strategy, unset: "written" },
  { name: "seed", field: "seed", valid: /^-?\d{1,15}$/ },
  { name: "step", field: "step", valid: word, unset: "0" },
  { name: "view", field: "view", valid: word, unset: "none" },
  { name: "other-view", field: "otherView", valid: word, unset: "none" },
  { name: "breakpoints", field: "breakpoints", valid: /^[1-9]\d{0,6}(\.[1-9]\d{0,6})*$/, unset: "none" },
  { name: "calls", field: "calls", valid: /^[a-z]+(\.[a-z]+)*$/, unset: "none" },
  { name: "pictures", field: "pictures", valid: /^([a-z]+:[^,]+(,|$))+$/, unset: "none" },
  { name: "versus", field: "versusStrategy", valid: strategy, unset: "none" },
  { name: "versus-step", field: "versusStep", valid: word, unset: "none" },
  { name: "versus-source", field: "versusSource", unset: "none" },
  { name: "marks", field: "marks", valid: /^([pxsd]\d+-\d+(\.|$))+$/, unset: "none" },
  { name: "moves", field: "moves", valid: /^([a-c]{2})+$/i, unset: "none" },
];

/** A document under an address's settings. It throws, with words for the reader, at one that makes no sense. */
export function withSettings(base: Opening, address: Address): Opening {
  const document = { ...base, play: address.play || (base.play && !address.watch) };
  for (const { name, field, valid, unset } of settings) {
    const value = address[name];
    if (!value) continue;
    if (value !== unset && valid?.test(value) === false) throw new Error(t.badSetting(name, value));
    Object.assign(document, { [field]: value === unset ? undefined : value });
  }
  return { ...document, disks: base.disks && Number(document.disks) };
}

/** The settings that make `document` out of `base`, which has the same program. */
export function settingsOf(document: Document, base: Document = { source: "" }): Address {
  const address: Address = {};
  for (const { name, field, unset } of settings) {
    const [wanted, given] = [document, base].map((each) => String(each[field] || (unset ?? "")));
    if (wanted !== given) address[name] = wanted;
  }
  if (!document.play !== !base.play) address[document.play ? "play" : "watch"] = true;
  return address;
}
