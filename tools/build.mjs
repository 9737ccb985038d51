// Builds dist/. Every script that the page loads is a classic one, since modules load neither
// from disk nor in a sandboxed frame.
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { oldestBrowsers } from "./browsers.mjs";
import { buildPage } from "./build-page.mjs";
import { buildWasm, go } from "./build-wasm.mjs";
import { root } from "./static-server.mjs";

process.chdir(root);
await mkdir("dist", { recursive: true });

/** Go's own wasm_exec.js, as a function of the global object that it is to see. */
async function goRuntime() {
  const source = await readFile(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `export default function (globalThis) {\n${source}\nconst { fs } = globalThis;\nreturn globalThis.Go;\n}`;
}

async function workerScript() {
  const { outputFiles } = await build({ ...common, entryPoints: ["web/engine/worker.ts"], write: false });
  return outputFiles[0].text;
}

/** Supplies the modules that web/engine/bundled.d.ts declares. */
const madeModules = {
  name: "ambler",
  setup(bundler) {
    bundler.onResolve({ filter: /^ambler:packed-wasm$/ }, () => ({ path: "./ambler.wasm.js", external: true }));
    bundler.onResolve({ filter: /^ambler:/ }, ({ path }) => ({ path, namespace: "made" }));
    bundler.onLoad({ filter: /^ambler:go$/ }, async () => ({ contents: await goRuntime() }));
    bundler.onLoad({ filter: /^ambler:worker$/ }, async () => ({ contents: await workerScript(), loader: "text" }));
  },
};

const common = {
  bundle: true,
  minify: true,
  target: ["es2022", ...Object.entries(oldestBrowsers).map(([name, version]) => name + version)],
  // Comlink's Node adapter is an .mjs file that its types name without an ending.
  resolveExtensions: [".tsx", ".ts", ".js", ".mjs"],
  charset: "utf8",
  loader: { ".rb": "text", ".svg": "dataurl" },
  plugins: [madeModules],
  logLevel: "warning",
};

const scripts = [
  { entryPoints: ["web/shell/check.ts"], outfile: "dist/check.js", target: "es5" },
  { entryPoints: ["web/engine/page.ts"], outfile: "dist/boot.js", globalName: "amblerBoot" },
  { entryPoints: ["web/embed/element.ts"], outfile: "dist/embed.js" },
  { entryPoints: ["web/export/index.ts"], outfile: "dist/export.js", globalName: "amblerExport" },
  { entryPoints: ["web/engine/index.ts"], outfile: "dist/engine.js", format: "esm" },
  { entryPoints: ["web/engine/bundler.ts"], outfile: "dist/engine.bundler.js", format: "esm" },
];

/** index.html with its style, its script and all that the script would load put inside it. */
async function singleFile() {
  const inline = async (path) => {
    const code = await readFile(path, "utf8");
    // esbuild already escapes </script; an opened comment would also hide the closing tag.
    return `<script>${code.replaceAll("<!--", "\\x3C!--")}</script>`;
  };
  const style = `<style>${await readFile("dist/app.css", "utf8")}</style>`;
  const names = ["check.js", "export.js", "ambler.wasm.js", "boot.js", "app.js", "extras.js"];
  const code = await Promise.all(names.map((name) => inline(`dist/${name}`)));
  return (await readFile("index.html", "utf8"))
    .replace(/<link [^>]*href="dist\/app\.css"[^>]*>/, () => style)
    .replace(/<script [^>]*src="dist\/[^>]*><\/script>/g, "")
    .replace("</body>", () => `${code.join("\n")}\n</body>`);
}

async function declarations() {
  execFileSync("node_modules/.bin/tsc", ["--project", "web/engine"], { stdio: "inherit" });
  await writeFile("dist/engine.d.ts", 'export * from "./types/index.js";\n');
}

buildWasm();
await declarations();
// On a failure, esbuild has said what is wrong.
await Promise.all([buildPage(common), ...scripts.map((script) => build({ ...common, ...script }))]).catch(() =>
  process.exit(1),
);
await writeFile("dist/ambler.html", await singleFile());
