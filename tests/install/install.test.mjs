// Installs Ambler outside the checkout, in each way that docs/installing.md offers, and uses it there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/chromium.mjs";
import { root } from "../../tools/static-server.mjs";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "ambler-install-"))); // macOS reaches it by a link
after(() => rmSync(scratch, { recursive: true }));

const newFolder = () => mkdtempSync(join(scratch, "folder-"));
const run = (cwd, [command, ...args], options) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });
const npmInstall = (project, specifier) =>
  run(project, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", specifier]);

const consumer = `
import { createEngine, type Result } from "ambler";
const engine = await createEngine();
const result: Result = await engine.run("x = choose(1..9)\\nmust(x * x == 49)\\nx", { find: "all" });
const { step } = await (await engine.hanoi(3)).run({ until: "end" });
console.log(result.value, step);
// @ts-expect-error The types are real ones, not any.
result.solutions satisfies string;
engine.close();
`;

async function install(specifier) {
  const project = newFolder();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "main.ts"), consumer);
  npmInstall(project, specifier);

  const tsc = [join(root, "node_modules/.bin/tsc"), "--strict", "--target", "es2022", "main.ts"];
  run(project, [...tsc, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit"]);
  const withoutDOM = ["--lib", "es2022", "--types", "node", "--typeRoots", join(root, "node_modules/@types")];
  run(project, [...tsc, "--module", "nodenext", ...withoutDOM]);
  assert.equal(run(project, ["node", "main.js"]), "7 28\n");

  const server = spawn(join(project, "node_modules/.bin/ambler-serve"), ["--addr", "127.0.0.1:0"], { cwd: project });
  try {
    const [url] = /http\S+/.exec(await once(server.stdout, "data"));
    assert.match(await (await fetch(url)).text(), /dist\/app\.js/);
    assert.equal((await fetch(`${url}dist/ambler.wasm`)).headers.get("content-type"), "application/wasm");
    assert.equal((await fetch(`${url}package.json`)).status, 404);
  } finally {
    server.kill();
  }
  return project;
}

/** A repository of the files as they now stand, so that uncommitted work is tested too. */
function snapshot() {
  const copy = newFolder();
  const files = run(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(root, file))))
    cpSync(join(root, file), join(copy, file));
  run(copy, ["git", "init"]);
  run(copy, ["git", "add", "."]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  run(copy, ["git", ...author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy"]);
  return copy;
}

async function expectRunsInBrowser(address) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    const printed = page.waitForEvent("console", (message) => message.type() !== "debug");
    await page.goto(address);
    assert.equal((await printed).text(), "7 28");
  } finally {
    await browser.close();
  }
}

async function expectViteNeedsNoSettings(project) {
  npmInstall(project, "vite@8.4.6");
  writeFileSync(
    join(project, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="main.ts"></script>',
  );
  const vite = await import(createRequire(join(project, "main.ts")).resolve("vite"));
  const address = { host: "127.0.0.1", port: 0 };
  const settings = { root: project, logLevel: "error", server: address, preview: address };
  await vite.build(settings);
  for (const start of [vite.preview, async () => (await vite.createServer(settings)).listen()]) {
    const server = await start(settings);
    await expectRunsInBrowser(server.resolvedUrls.local[0]).finally(() => server.close());
  }
}

test("the tarball works in Node, with types", async (t) => {
  const packed = newFolder();
  const tarball = run(packed, ["npm", "pack", root]).trim().split("\n").at(-1);
  const project = await install(join(packed, tarball));
  const skip = !process.features.require_module && "Vite needs a newer Node";
  await t.test("and through Vite, built and as it serves", { skip }, () => expectViteNeedsNoSettings(project));
});

test("a git URL builds itself as it installs", () => install(`git+file://${snapshot()}`));

test("go install gives a command that works from any folder", () => {
  const bin = newFolder();
  run(root, ["go", "install", "-trimpath", "./cmd/ambler"], { env: { ...process.env, GOBIN: bin } });
  assert.equal(run(newFolder(), [join(bin, "ambler"), "run", "-"], { input: "p (1..4).sum" }), "10\n");
});

test("build.sh gathers the site into a folder named from where it was called", () => {
  const folder = newFolder();
  run(folder, [join(root, "build.sh"), "site", "my site"]);
  for (const file of ["index.html", "dist/app.js", "dist/ambler.wasm"]) {
    assert.ok(readFileSync(join(folder, "my site", file)).equals(readFileSync(join(root, file))), file);
  }
});

/** Runs build.sh where the only go and node are these shell scripts, and gives what it prints. */
function buildWith(scripts, settings = {}) {
  const bin = newFolder();
  for (const tool of ["bash", "cmp", "dirname", "grep", "head", "sort"])
    symlinkSync(run(root, ["which", tool]).trim(), join(bin, tool));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return run(root, ["./build.sh"], { env: { PATH: bin, ...settings } });
}

test("build.sh says when Go or Node is missing or too old", () => {
  assert.throws(() => buildWith({}), /needs Go 1.26 or later, and it is not installed/);
  assert.throws(() => buildWith({ go: "echo go1.9.7" }), /1.9.7 is too old/);
  assert.throws(() => buildWith({ go: "echo go1.26.0" }), /needs Node 20.16 or later, and it is not installed/);
  assert.throws(() => buildWith({ go: "echo go1.26.0", node: "echo v20.9.0" }), /20.9.0 is too old/);
});

test("a newer Go is asked for the toolchain that postlink knows, unless that is forbidden or fails", () => {
  const node = '[ "$1" = --version ] && echo v24.0.0 || printf "$GOTOOLCHAIN"';
  assert.match(buildWith({ node, go: "echo go1.27.0" }), /^go1\.26\./);
  assert.equal(buildWith({ node, go: "echo go1.26.3" }), "");
  assert.equal(buildWith({ node, go: "echo go1.27.0" }, { GOTOOLCHAIN: "local" }), "local");
  assert.equal(buildWith({ node, go: '[ -z "$GOTOOLCHAIN" ] && echo go1.27.0' }), "");
});
