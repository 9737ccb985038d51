// What the oldest supported browsers lack, by MDN's browser-compat-data.
import { createRequire } from "node:module";
import { oldestBrowsers } from "../tools/browsers.mjs";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { ios, ...desktop } = oldestBrowsers;
const oldest = Object.entries({ ...desktop, safari_ios: ios });
const number = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** Whether any of those browsers lacks a feature. A prefix counts if `hasPrefixed` says that it is used. */
export function isLacking({ __compat }, hasPrefixed = () => false) {
  const serves = ({ version_added, version_removed, flags, alternative_name, prefix }, version) =>
    number(version_added) <= version &&
    !(number(version_removed) <= version || flags || alternative_name) &&
    (!prefix || hasPrefixed(prefix));
  return oldest.some(([name, version]) => ![__compat.support[name] ?? []].flat().some((it) => serves(it, version)));
}

/** The features directly under a node of the data, by name. */
export const featuresOf = (node) => Object.entries(node).filter(([, feature]) => feature.__compat);

function membersOf(owner, node) {
  return featuresOf(node)
    .map(([name, member]) => ({ owner, name: name.replace(/_static$/, ""), lacking: isLacking(member) }))
    .filter(({ name }) => name !== owner && /^[a-z0-9]+$/i.test(name));
}

const { builtins } = data.javascript;

/** Every global that a script can name, and the members of those that are there. */
export const scriptFeatures = [data.api, builtins, builtins.Intl].flatMap((group) => [
  ...(group === builtins.Intl ? [] : membersOf("globalThis", group)),
  ...featuresOf(group).flatMap(([name, feature]) => (isLacking(feature) ? [] : membersOf(name, feature))),
]);
