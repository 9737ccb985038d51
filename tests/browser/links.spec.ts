import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, root } from "./helpers";
import { button, program, timeline } from "./page";
import { dice, frozenLinks, frozenPayload, offered, openShare, serveSite, test, write } from "./sharing";

const atAStep = frozenPayload("a program at a step");

test("a link opens the same program, under the same strategy, at the same step", async ({ page, context }) => {
  await write(page, dice);
  await page.getByRole("radio", { name: "Check early" }).check();
  await button(page, "Run").click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("4");
  const address = page.url();
  const dialog = await openShare(page);
  const link = await offered(page, "Link", /#p=1[\w-]+$/);
  const step = await timeline(page).inputValue();
  await expect(dialog).toContainText(`${link.length} characters`);
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(dialog.getByRole("alert")).toContainText("not unique");
  await expect(dialog.getByLabel("With a preview")).toHaveCount(0);
  await expectAccessible(page);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(dialog.getByRole("status")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(page.url()).toBe(address);

  const friend = await context.newPage();
  await friend.goto(`${link}#?secret=aB3dE5gH7j`);
  await expect(timeline(friend)).toHaveValue(step);
  await expect(program(friend)).toContainText("must first > second");
  await expect(friend.getByRole("radio", { name: "Check early" })).toBeChecked();
});

test("a link to play holds no step and shows no answer", async ({ page }) => {
  await page.goto("/#example=dwelling");
  await button(page, "Run").click();
  const dialog = await openShare(page);
  const watch = await offered(page, "Link", /#p=/);
  await dialog.getByRole("radio", { name: "Play" }).check();
  await expect(dialog.getByRole("textbox", { name: "Link", exact: true })).not.toHaveValue(watch);
  await page.goto(await offered(page, "Link", /#p=/));
  await page.reload();
  await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("hidden");
});

test("an author's own logic puzzle is offered to play", async ({ page }) => {
  await write(page, `# board: houses\n${dice.replaceAll("1..6", "3..4")}`);
  await page.getByRole("tab", { name: "Clues" }).click();
  await expect((await openShare(page)).getByRole("radio", { name: "Play" })).toBeChecked();
});

test("frozen links open to their step", async ({ page }) => {
  for (const { payload, document, state } of frozenLinks) {
    if (!document.step || !state.step) continue;
    await page.goto(`/#p=${payload}`);
    const shown = new RegExp(`^${BigInt(state.step).toLocaleString("en")} /`);
    await expect(timeline(page), document.source).toHaveAttribute("aria-valuetext", shown);
  }
});

test("a broken link says why, and opens no program", async ({ page }) => {
  for (const [address, reason] of [
    [`p=${atAStep.slice(0, -1)}`, "cut off or changed"],
    [`p=2${atAStep.slice(1)}`, "newer version"],
    ["example=%3Cb%3Enone", "no example called “<b>none”"],
    [`p=${atAStep}&strategy=fast`, "“fast” is no value for strategy"],
    [`p=${atAStep.slice(0, 40)}&embed`, "cut off or changed"],
  ]) {
    await page.goto(`/#${address}`);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(program(page)).toHaveCount(0);
  }
});

test("Back and Forward go between documents, not steps", async ({ page }) => {
  await page.goto("/#example=hanoi&disks=3&step=14");
  await expect(timeline(page)).toHaveValue("14");
  await page.goto(`/#p=${atAStep}&step=5`);
  await expect(timeline(page)).toHaveValue("5");
  await button(page, "Step").click();
  await expect(timeline(page)).toHaveValue("6");
  await openShare(page, "Embed");
  await page.getByLabel("Loops").check();
  await offered(page, "HTML", /loop/);
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(timeline(page)).toHaveAttribute("max", "28");
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Two dice" })).toBeVisible();
});

test("an endless linked program stops and asks", async ({ page }) => {
  await write(page, "n = 0\nloop { n += 1 }\n");
  await openShare(page);
  await page.goto(`${await offered(page, "Link", /#p=/)}&step=999999999999999&embed`);
  await button(page, "Keep going").click();
  await button(page, "Stop").click();
  await expect(button(page, "Play")).toBeVisible();
});

async function expectWorksAlone(page: Page, address: string, folder: string) {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${address}#p=${atAStep}`);
  await expect(timeline(page)).toHaveValue("40");
  await openShare(page);
  expect((await offered(page, "Link", /#p=/)).split("#")[0]).toBe(address);
  await page.getByRole("tab", { name: "Embed" }).click();
  await expect(timeline(page.frameLocator("iframe"))).toHaveValue("40");
  await page.getByRole("tab", { name: "Picture" }).click();
  const saved = page.waitForEvent("download");
  await button(page, "Save PNG").click();
  expect((await saved).suggestedFilename()).toBe("Two-dice-board.png");
  expect(requests.filter((url) => !url.startsWith(folder) && !/^(blob|data):/.test(url))).toEqual([]);
}

test("the site works under a sub-path, and asks nobody else", async ({ page, host }) => {
  const folder = `${await host(serveSite({ prefix: "/course/week-3" }))}course/week-3/`;
  await expectWorksAlone(page, folder, folder);
});

test("the site works from disk", async ({ page }) => {
  await expectWorksAlone(page, pathToFileURL(`${root}index.html`).href, pathToFileURL(root).href);
});

test("Share offers the single file, which works with nothing beside it", async ({ page }) => {
  await page.goto("/");
  await openShare(page);
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download Ambler" }).click();
  const file = test.info().outputPath("lecture.html");
  await (await saved).saveAs(file);
  await expectWorksAlone(page, pathToFileURL(file).href, pathToFileURL(file).href);
});

test("where the site has the edge, a link with a preview leads to the page", async ({ page }) => {
  const command = test.info().outputPath("ambler");
  execFileSync("go", ["build", "-trimpath", "-o", command, "./cmd/ambler"], { cwd: root });
  const server = spawn(command, ["serve", root, "--addr", "127.0.0.1:0"]);
  try {
    const [site] = /http:\S+/.exec(String(await once(server.stdout, "data"))) ?? [];
    await page.goto(`${site}#p=${atAStep}`);
    await expect(timeline(page)).toHaveValue("40");
    await openShare(page);
    await page.getByLabel("With a preview").check();
    await page.goto(await offered(page, "Link", /\/p\/1/));
    await page.waitForURL(`${site}#p=*`);
    await expect(timeline(page)).toHaveValue("40");
  } finally {
    server.kill("SIGINT");
  }
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("the author is told when a link to play cannot be played", async ({ page }) => {
  await write(page, 'a = choose(1..3)\nputs "trying #{a}"\nmust a == 2\n');
  const dialog = await openShare(page);
  await dialog.getByRole("radio", { name: "Play" }).check();
  await expect(dialog.getByRole("alert")).toContainText("will not be able to solve it by hand. Line 2");
  await dialog.getByRole("radio", { name: "Watch" }).check();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
});
