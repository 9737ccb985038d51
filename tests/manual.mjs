// Reads the manual, for the tests that run its examples.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/static-server.mjs";

export const readPage = (path) => readFileSync(join(root, path), "utf8");

/** A page's fenced blocks, in order. */
export function blocksOf(path) {
  return [...readPage(path).matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, text]) => ({ language, text }));
}
