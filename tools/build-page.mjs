// Builds the playground's own code: dist/app.js, dist/extras.js and their dist/app.css.
// esbuild splits only ES modules, and the page needs classic scripts. So it splits them first; then app.js takes
// in the code that the two share, and leaves it in a global for extras.js.
import { rm, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

const parts = ".tools/page";
const entryPoints = { app: "web/shell/main.tsx", extras: "web/shell/extras.ts" };
const unanimated = "./web/tree/unanimated.ts";

/** Takes a module from the global in which an earlier script has left it. */
const fromGlobal = (filter, name) => ({
  name,
  setup(bundler) {
    bundler.onResolve({ filter }, () => ({ path: name, namespace: name }));
    bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents: `module.exports = ${name};` }));
  },
});

/** One sheet for both scripts, with its rules in the order in which they are imported. */
async function buildStyles(common) {
  const contents = Object.values(entryPoints)
    .map((path) => `import "./${path}";`)
    .join("\n");
  const { outputFiles } = await build({ ...common, stdin: { contents, resolveDir: "." }, outdir: parts, write: false });
  await writeFile("dist/app.css", outputFiles.find(({ path }) => path.endsWith(".css")).text);
}

export async function buildPage(common) {
  await rm(parts, { recursive: true, force: true });
  const { metafile } = await build({
    ...common,
    entryPoints,
    outdir: parts,
    format: "esm",
    splitting: true,
    chunkNames: "shared_[hash]",
    metafile: true,
    alias: { "d3-transition": unanimated, "d3-interpolate": unanimated },
    plugins: [fromGlobal(/\/engine\/page$/, "amblerBoot")],
  });
  // With the hash in the global's name, extras.js from another release cannot take this one's code for its own.
  const shared = basename(
    Object.keys(metafile.outputs).find((path) => path.includes("shared_")),
    ".js",
  );
  const from = (...lines) => ({ contents: lines.join("\n"), resolveDir: resolve(parts) });
  await Promise.all([
    build({
      ...common,
      stdin: from(`import * as shared from "./${shared}.js";`, 'import "./app.js";', `globalThis.${shared} = shared;`),
      outfile: "dist/app.js",
    }),
    build({
      ...common,
      entryPoints: [`${parts}/extras.js`],
      outfile: "dist/extras.js",
      globalName: "amblerExtras",
      plugins: [fromGlobal(/\/shared_/, shared)],
    }),
    buildStyles(common),
  ]);
}
