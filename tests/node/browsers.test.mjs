// The built site uses nothing that the oldest supported browsers lack. esbuild sees to syntax; this sees to names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { oldestBrowsers } from "../../tools/browsers.mjs";
import { data, featuresOf, isLacking, scriptFeatures } from "../compatibility.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Used only after a test for them, by us or by a library. */
const tested = [
  "showPopover",
  "hidePopover",
  "moveBefore",
  "getComposedRanges",
  "EditContext",
  "Intl.Segmenter",
  "Symbol.dispose",
];
/** Without these, things look a little plainer. */
const dispensable = [
  "@starting-style",
  "align-content: safe",
  "field-sizing",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "cursor", // these two, only on iOS
  "resize",
];

function lackingInScript(script) {
  const somewhere = new Set(scriptFeatures.filter(({ lacking }) => !lacking).map(({ name }) => name));
  const namesIn = (pattern) => new Set([...script.matchAll(pattern)].map((match) => match[1]));
  const called = namesIn(/(?<!\.)\.(\w+)\(/g);
  const defined = namesIn(/[{},;.]\s*(?:async )?\*?(\w+)(?:[:=]|\([^()]*\)\{)/g);
  const qualified = namesIn(/\b([A-Z]\w+\.\w+)/g);
  const constructed = namesIn(/\bnew (\w+)/g);
  const found = scriptFeatures
    .filter(({ lacking }) => lacking)
    .flatMap(({ owner, name }) => {
      if (qualified.has(`${owner}.${name}`)) return `${owner}.${name}`;
      if (owner === "globalThis") return constructed.has(name) ? name : [];
      return called.has(name) && !defined.has(name) && !somewhere.has(name) ? name : [];
    });
  return [...new Set(found)].filter((name) => !tested.includes(name));
}

function withoutSupportsRules(sheet) {
  return sheet.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");
}

function lackingInSheet(whole) {
  const sheet = withoutSupportsRules(whole);
  const { properties, selectors, types } = data.css;
  const lacking = (node) => featuresOf(node).flatMap(([name, feature]) => (isLacking(feature) ? name : []));
  const heads = sheet.replace(/\{[^{}]*\}/g, "{}");
  const inDeclarations = [...sheet.matchAll(/(?<=[{;])([a-z][a-z-]*):([^;{}]*)(?=[;}])/g)].flatMap(
    ([, name, value]) => {
      const property = properties[name];
      if (!property || dispensable.includes(name)) return [];
      if (isLacking(property, (prefix) => sheet.includes(`${prefix}${name}:${value}`))) return name;
      const words = value.split(/[^\w-]/);
      return lacking(property).flatMap((word) => (words.includes(word) ? `${name}: ${word}` : []));
    },
  );
  const used = (text, names, before, after) =>
    names.filter((name) => new RegExp(`${before}${name}${after}`).test(text));
  const found = [
    ...inDeclarations,
    ...used(heads, lacking(selectors), ":", "(?![\\w-])").filter((name) => !name.startsWith("-")),
    ...used(heads, lacking(data.css["at-rules"]), "@", "\\b").map((name) => `@${name}`),
    ...used(sheet, [types, types.color].flatMap(lacking), "[:( ,]", "\\("),
    ...used(sheet, lacking(types.length), "\\d", "\\b"),
  ];
  return [...new Set(found)].filter((name) => !dispensable.includes(name));
}

test("the scripts, with their libraries", () => {
  const late = "[].toSorted(); URL.canParse(x); new Highlight(); Promise.withResolvers(); [].findLast(f)";
  assert.deepEqual(lackingInScript(late).sort(), ["Highlight", "Promise.withResolvers", "URL.canParse", "toSorted"]);
  for (const name of ["check", "boot", "app", "extras", "export", "embed", "engine"]) {
    assert.deepEqual(lackingInScript(read(`dist/${name}.js`)), [], name);
  }
});

test("the style sheet, outside @supports", () => {
  const late = "a:has(b){user-select:none;color:color-mix(in srgb,red,blue);top:1lh}@supports (a:b){a{top:1rlh}}";
  assert.deepEqual(lackingInSheet(late), ["user-select", "has", "color-mix", "lh"]);
  assert.deepEqual(lackingInSheet(read("dist/app.css")), []);
});

test("the page and the README name the build's targets", () => {
  const { chrome, firefox, safari } = oldestBrowsers;
  for (const path of ["index.html", "README.md"]) {
    assert.match(read(path), new RegExp(`Firefox ${firefox}, Safari ${safari}, \\w+ Chrome or Edge ${chrome}`));
  }
});
