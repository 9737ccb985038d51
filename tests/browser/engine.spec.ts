// The engine must arrive and run wherever the page does, whatever the browser refuses it there.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { FrameLocator, Page } from "@playwright/test";
import { expect, root, test } from "./helpers";

const address = "#example=dwelling";

async function expectSolves(view: Page | FrameLocator) {
  await view.getByRole("button", { name: "Run", exact: true }).click();
  await expect(view.getByRole("region", { name: "Answer" })).toContainText(/baker\D*3/i);
}

async function serveWithPolicy(page: Page, policy: string) {
  await page.route(
    (url) => url.pathname === "/",
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
    },
  );
}

test("over http the text comes before the engine, and all of it is under 2.0 MB", async ({ page }) => {
  const sizes: Promise<[string, number]>[] = [];
  page.on("response", (response) => {
    if (response.url().startsWith("http"))
      sizes.push(response.body().then((body) => [response.url(), gzipSync(body, { level: 9 }).length]));
  });
  const wasm = new Promise<() => void>((held) => page.route("**/ambler.wasm", (route) => held(() => route.continue())));
  await page.goto(`/${address}`);
  await expect(page.locator("body")).toContainText(/baker/i);
  (await wasm)();
  await expectSolves(page);

  const files = await Promise.all(sizes);
  expect(files.find(([url]) => url.endsWith(".wasm"))?.[1]).toBeLessThan(1_700_000);
  expect(files.reduce((sum, [, size]) => sum + size, 0)).toBeLessThan(2_000_000);
  expect(page.workers()).toHaveLength(1);
});

test("sharing is loaded when it is asked for, and can be asked for again", async ({ page }) => {
  await page.route("**/extras.js", (route) => route.abort(), { times: 1 });
  await page.goto(`/${address}`);
  const share = page.getByRole("button", { name: "Share" });
  await share.click();
  await expect(page.getByRole("alert")).toContainText("Sharing could not be loaded");
  await share.click();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
  await expect(page.getByText("Sharing could not be loaded")).toHaveCount(0);
});

test("a distant host that does not compress wasm is asked for the packed script", async ({ page, siteURL }) => {
  const host = "http://ambler.test/";
  await page.route(`${host}**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(host, siteURL) }) });
  });
  await Promise.all([page.waitForResponse(`${host}dist/ambler.wasm.js`), page.goto(host + address)]);
  await expectSolves(page);
});

test("index.html runs from disk, in a worker", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "index.html")) + address);
  await expectSolves(page);
  expect(page.workers()).toHaveLength(1);
});

test("ambler.html asks for no other file", async ({ page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(pathToFileURL(join(root, "dist/ambler.html")) + address);
  await expectSolves(page);
  expect(requested.filter((url) => !/^(blob|data):|ambler\.html/.test(url))).toEqual([]);
});

test("it runs in a sandboxed frame with no CORS", async ({ page, siteURL }) => {
  await page.goto("/nothing");
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="1400" height="860" src="${siteURL}${address}"></iframe>`,
  );
  await expectSolves(page.frameLocator("iframe"));
});

test("where workers and fetch are refused, it runs on the main thread", async ({ page }) => {
  await serveWithPolicy(page, "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'; connect-src 'none'");
  await page.goto(`/${address}`);
  await expectSolves(page);
  expect(page.workers()).toHaveLength(0);
});

test("engine.js can be retried, stopped on the main thread, and outlives its worker", async ({ page }) => {
  await page.goto("/nothing");
  await page.route("**/ambler.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  const outcomes = await page.evaluate(async (path) => {
    const { createEngine }: typeof import("../../web/engine") = await import(path);
    const kindOf = (call: Promise<unknown>) => call.catch((error) => error.kind ?? error.name);
    const failedLoad = await kindOf(createEngine());

    const workers: Worker[] = [];
    let refuseWorkers = false;
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        if (refuseWorkers) throw new DOMException("refused", "SecurityError");
        super(url);
        workers.push(this);
      }
    };
    const engine = await createEngine();
    const stepper = await engine.hanoi(3);
    await stepper.step(5);
    const killed = await kindOf(engine.run("loop {}", { onProgress: () => workers[0]?.terminate() }));

    refuseWorkers = true;
    const stopped = await kindOf(engine.run("loop {}", { signal: AbortSignal.timeout(300) }));
    return [failedLoad, killed, stopped, (await stepper.step()).step];
  }, "/dist/engine.js");
  expect(outcomes).toEqual(["load", "crash", "TimeoutError", "6"]);
});
