// Runs the manual's examples and follows its links. A js block prints the block after it; a console block is a transcript.
// The examples of docs/language.md are run in Go, and the embeds of docs/sharing.md in a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { createEngine } from "ambler";
import { root } from "../../tools/static-server.mjs";
import { blocksOf, readPage } from "../manual.mjs";

const blocks = blocksOf("docs/api.md");
const run = (command, args, options) => execFileSync(command, args, { cwd: root, encoding: "utf8", ...options });

test("the JavaScript examples print what the page says", () => {
  const examples = [...blocks.keys()].filter((i) => blocks[i].language === "js");
  assert.notEqual(examples.length, 0);
  for (const i of examples) {
    assert.equal(run(process.execPath, ["--input-type=module", "--eval", blocks[i].text]), blocks[i + 1].text);
  }
});

test("the transcripts are what the command prints", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ambler-docs-"));
  t.after(() => rmSync(folder, { recursive: true }));
  run("go", ["build", "-trimpath", "-o", folder, "./cmd/ambler"]);
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const transcripts = [...blocks, ...blocksOf("docs/sharing.md")].filter((block) => block.language === "console");
  assert.notEqual(transcripts.length, 0);
  for (const exchange of transcripts.flatMap(({ text }) => text.split(/^\$ /m).slice(1))) {
    const [command, ...output] = exchange.split("\n");
    assert.equal(run("sh", ["-c", command], { cwd: folder, env }), output.join("\n"));
  }
});

for (const [page, printed] of [
  ["README.md", "[3, 4, 5]\n[5, 12, 13]\n[6, 8, 10]\n[8, 15, 17]\n[9, 12, 15]\n[12, 16, 20]\n"],
  ["docs/puzzles.md", "6 and 3\n"],
]) {
  test(`the puzzle in ${page} has its solutions`, async () => {
    const { text } = blocksOf(page).find((block) => block.language === "ruby");
    const { output, error } = await (await createEngine()).run(text, { find: "all" });
    assert.deepEqual({ output, error }, { output: printed, error: null });
  });
}

test("every link in the manual leads to a file, and to its heading", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)]) {
    const prose = readPage(page).replace(/(`+).*?\1/gs, "");
    for (const [link, path, anchor] of prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${link}`);
      if (anchor)
        assert.ok(
          readPage(target)
            .match(/(?<=^#+ ).*/gm)
            .map(anchorOf)
            .includes(anchor),
          `${page}: ${link}`,
        );
    }
  }
});
