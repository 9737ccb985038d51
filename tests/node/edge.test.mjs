// The edge on Cloudflare's own runtime. What it answers is tested in Go; this tests that it runs there.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { buildWorker } from "../../edge/worker/local.mjs";

const frozen = JSON.parse(await readFile(new URL("../../engine/link/testdata/frozen.json", import.meta.url), "utf8"));
const { payload } = frozen.find(({ name }) => name === "a program at a step");

// Miniflare's Date runs freely. Cloudflare's clocks read 0 in the global scope, and then stand still between I/O.
const clocks = `
let now = 0;
const wallClock = Date.now;
Date.now = performance.now = () => now;
export function arrive() { now = wallClock(); }`;
const asDeployed = `
import { arrive } from "./clocks.js";
import edge from "./entry.js";
export default { fetch(request) { arrive(); return edge.fetch(request); } };`;

let built;
let worker;
let site;

before(async () => {
  built = await buildWorker();
  const scriptPath = join(built.folder, "deployed.js");
  await writeFile(join(built.folder, "clocks.js"), clocks);
  await writeFile(scriptPath, asDeployed);
  worker = built.start({ scriptPath });
  site = await worker.ready;
});

after(async () => {
  await worker?.dispose();
  await built?.remove();
});

const get = (path) => fetch(new URL(path, site));

test("the site's files are served, marked as having the edge", async () => {
  const page = await get("/");
  assert.equal(page.headers.get("ambler-edge"), "1");
  assert.match(await page.text(), /dist\/app\.js/);
  assert.match(await (await get("/dist/embed.js")).text(), /ambler-embed/);
  assert.equal((await get("/edge.wasm")).status, 404);
});

test("a crawler goes from a link to its tags, its picture and its figure", async () => {
  const page = await (await get(`/p/${payload}`)).text();
  assert.match(page, /og:title" content="Two dice 🎲"/);
  assert.match(page, /og:description" content="They make seven · 第一个更大"/);

  const picture = await (await get(/og:image" content="(.*?)"/.exec(page)[1])).arrayBuffer();
  assert.deepEqual(Buffer.from(picture), await readFile(new URL("../../edge/card.png", import.meta.url)));

  const endpoint = /json\+oembed" href="(.*?)"/.exec(page)[1].replaceAll("&amp;", "&");
  const { type, width, html } = await (await get(`${endpoint}&maxwidth=400`)).json();
  assert.deepEqual([type, width], ["rich", 400]);
  assert.ok(html.includes(`src="${site}#p=${payload}&amp;embed"`), html);
});

test("refusals keep their status, and the Worker goes on", async () => {
  const target = encodeURIComponent(new URL(`/p/${payload}`, site));
  assert.equal((await get(`/p/${payload.slice(0, -1)}`)).status, 404);
  assert.equal((await get("/p/%zz")).status, 404);
  assert.equal((await get(`/oembed?url=${target}&format=yaml`)).status, 501);
  assert.equal((await get(`/oembed?url=${target}&format=xml`)).status, 200);
});

test("it outlives many collections of garbage", async () => {
  for (let request = 0; request < 300; request++) {
    const response = await get(`/p/${payload}`);
    assert.match(await response.text(), /Two dice/);
  }
});
