// Imports between the folders of web/ run one way. Biome's noImportCycles holds the same within a folder.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/static-server.mjs";

/** A folder may import, types included, only from those before it. */
const layers = [
  ...["engine", "ui", "draw", "export", "app", "transport"],
  ...["stack", "boards", "tree", "continuations", "editor", "answer", "drafts", "author", "hanoi", "play", "compare"],
  ...["data", "gallery", "panes", "embed", "share", "shell"],
];

test("each folder of web/ imports only from those below it", () => {
  const web = join(root, "web");
  const files = readdirSync(web, { recursive: true }).filter((file) => file.includes(sep) && /\.tsx?$/.test(file));
  const folderOf = (file) => file.split(sep)[0];
  assert.deepEqual(new Set(files.map(folderOf)), new Set(layers));
  const upward = files.flatMap((file) =>
    [...readFileSync(join(web, file), "utf8").matchAll(/(?:from|import)[ (]"\.\.\/(\w+)/g)]
      .filter(([, folder]) => layers.indexOf(folder) > layers.indexOf(folderOf(file)))
      .map(([, folder]) => `${file} imports ${folder}`),
  );
  assert.deepEqual(upward, []);
});
