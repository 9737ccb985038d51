import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { button, program, timeline } from "./page";

const drafts = (page: Page) => page.locator(".draft .gallery-card");
const openGallery = (page: Page) => page.getByRole("button", { name: "Examples and drafts" }).click();

async function write(page: Page, title: string) {
  await program(page).fill(`# ${title}\nputs 1\n`);
  await expect(page).toHaveTitle(`${title} · Ambler`);
}

test("a draft survives a reload and the opening of an example", async ({ page }) => {
  await page.goto("/#example=dwelling");
  await write(page, "Mine");
  await page.reload();
  await expect(program(page)).toContainText("# Mine");
  await openGallery(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Five floors" }).click();
  await expect(program(page)).toContainText("baker");
  await openGallery(page);
  await expect(drafts(page)).toHaveText([/^Mine/]);
  await page.getByRole("button", { name: "Delete Mine" }).click();
  await page.getByRole("button", { name: "Restore Mine" }).click();
  await drafts(page).click();
  await expect(program(page)).toContainText("# Mine");
  await page.goBack();
  await expect(program(page)).toContainText("baker");
});

test("two tabs that edit one draft keep both versions, and one that the other deletes still opens from the list", async ({
  page,
  context,
}) => {
  await page.goto("/#example=dwelling");
  await write(page, "Start");
  const other = await context.newPage();
  await other.goto(page.url());
  await write(other, "Second tab");
  await write(page, "First tab");
  await openGallery(page);
  await expect(drafts(page)).toHaveText([/^First tab/, /^Second tab/]);

  await openGallery(other);
  await other.getByRole("button", { name: "Delete Second tab" }).click();
  await drafts(page).last().click();
  await expect(program(page)).toContainText("# Second tab");
});

test("a draft stored by the first release opens, and a missing one says so", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("ambler.draft.v1.old", '{"source":"# Old\\nputs 1\\n","title":"Old","savedAt":1}');
    const set = { source: "p choose(1..3)\n", title: "", savedAt: 2, strategy: "early", seed: "7", view: "output" };
    localStorage.setItem("ambler.draft.v1.set", JSON.stringify(set));
  });
  await page.goto("/#draft=set");
  await expect(page.getByRole("radio", { name: "Check early" })).toBeChecked();
  await expect(page.getByRole("tab", { name: "Output" })).toHaveAttribute("aria-selected", "true");
  await page.goto("/#draft=old");
  await expect(program(page)).toContainText("# Old");
  await page.goto("/#draft=gone");
  await expect(page.getByText("That draft is not in this browser")).toBeVisible();
});

test("with storage full, the page says so and keeps the draft in the tab", async ({ page }) => {
  await page.goto("/#example=dwelling");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Too large for what is left; the next size may fit.
      }
    }
  });
  await write(page, "Unsaved");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await openGallery(page);
  await page.getByRole("button", { name: "Five floors" }).click();
  await openGallery(page);
  await drafts(page).click();
  await expect(program(page)).toContainText("# Unsaved");
});

test("files open as drafts and save again; other encodings are refused", async ({ page }) => {
  await page.goto("/");
  await openGallery(page);
  const open = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "a.rb", mimeType: "text/plain", buffer });
  await open(Buffer.from("# caf\xe9", "latin1"));
  await expect(page.getByRole("alert")).toContainText("a.rb is not UTF-8");
  await open(Buffer.from("\uFEFF# 标题\r\nputs 1\r\n"));
  await expect(page).toHaveTitle("标题 · Ambler");
  await openGallery(page);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  expect(await readFile(await (await saving).path(), "utf8")).toBe("# 标题\nputs 1\n");
});

test("a draft keeps the seed of the link that it began as", async ({ page }) => {
  const draw = async () => {
    await page.getByRole("button", { name: "Run", exact: true }).click();
    const drawn = page.getByRole("region", { name: "Answer" }).getByText(/\d{6}/).first();
    return (await drawn.innerText()).match(/\d{6,}/)?.[0];
  };
  const start = async (address: string) => {
    await page.goto(address);
    await program(page).fill("# Draw\ndrawn = rand(10**9) + 10**9\n");
    await expect(page).toHaveTitle("Draw · Ambler");
    return draw();
  };
  const unseeded = await start("/#example=dwelling");
  await page.goto("about:blank");
  const seeded = await start("/#example=dwelling&seed=7");
  expect(seeded).not.toBe(unseeded);
  await page.reload();
  await expect(page).toHaveTitle("Draw · Ambler");
  expect(await draw()).toBe(seeded);
});

test("with storage forbidden, a new puzzle is still made, and the page says that it cannot save", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto("/");
  await openGallery(page);
  await page.getByRole("button", { name: "New puzzle" }).click();
  await page.getByLabel("Title").fill("Pets");
  await expect(page.getByRole("dialog")).toContainText("only while the page is open");
  for (const [index, name] of ["Owner", "Pet"].entries()) {
    await page.getByLabel("Name").nth(index).fill(name);
    await page.getByLabel("Items").nth(index).fill(`${name} A, ${name} B`);
  }
  await page.getByRole("button", { name: "Create the puzzle" }).click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("2 solutions");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await openGallery(page);
  await expect(drafts(page)).toHaveText([/^Pets/]);
  await page.getByRole("button", { name: "Delete Pets" }).click();
  await expect(drafts(page)).toHaveText([/Deleted/]);
});

test("two tabs on one draft are told of each other, and the copy is named", async ({ page, context }) => {
  await page.goto("/#example=dwelling");
  await write(page, "Same");
  const other = await context.newPage();
  await other.goto(page.url());
  await program(other).fill("# Same\nputs 2\n");
  await button(page, "Update").click();
  await expect(program(page)).toContainText("puts 2");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await program(other).fill("# Same\nputs 3\n");
  await expect(page.getByRole("alert")).toContainText("Another tab has changed this draft");
  await program(page).fill("# Same\nputs 4\n");
  await expect(page.getByRole("alert")).toContainText("saved as a copy. Both");
  await page.reload();
  await expect(program(page)).toContainText("puts 4");
  await openGallery(page);
  await expect(drafts(page).locator("strong")).toHaveText(["Same (copy)", "Same"]);
});

test("a file with no title goes by its name", async ({ page }) => {
  await page.goto("/");
  await openGallery(page);
  const file = { name: "homework3.rb", mimeType: "text/plain", buffer: Buffer.from("puts 1\n") };
  await page.locator("input[type=file]").setInputFiles(file);
  await program(page).fill("puts 2\n");
  await page.reload();
  await expect(page.getByRole("heading", { name: "homework3.rb" })).toBeVisible();
  await expect(page.locator(".gallery-button")).toHaveText("homework3.rb");
  await openGallery(page);
  await expect(drafts(page).locator("strong")).toHaveText(["homework3.rb"]);
  const saving = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  expect((await saving).suggestedFilename()).toBe("homework3.rb");
});

test("deleting the open draft says that it is no longer saved, and it can be kept", async ({ page }) => {
  await page.goto("/#example=dwelling");
  await write(page, "Mine");
  await openGallery(page);
  await button(page, "Delete Mine").click();
  await page.keyboard.press("Escape");
  await button(page, "Step").click();
  await expect(page.getByRole("alert")).toContainText("deleted, so what you see is not saved");
  await button(page, "Keep it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(program(page)).toContainText("# Mine");
});

test("a draft that is playing is saved when the page is hidden", async ({ page, context }) => {
  await page.goto("/#example=dwelling");
  await program(page).fill("loop { 1 + 1 }\n");
  await button(page, "Play").click();
  await expect(timeline(page)).not.toHaveValue(/^[01]$/);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
  const later = await context.newPage();
  await later.goto(page.url());
  await expect(timeline(later)).not.toHaveValue(/^[01]$/);
});

test("on a phone, the note that drafts may be cleared takes one line", async ({ page }) => {
  await page.addInitScript("navigator.storage.persist = async () => false");
  await page.goto("/#example=dwelling");
  await write(page, "Mine");
  await page.setViewportSize({ width: 375, height: 667 });
  const note = page.getByRole("note");
  await expect(note.getByRole("button", { name: "Download", exact: true })).toBeVisible();
  expect((await note.boundingBox())?.height).toBeLessThan(30);
});

for (const isGranted of [true, false]) {
  test(`the first draft asks for lasting storage, which is ${isGranted ? "granted" : "refused"}`, async ({ page }) => {
    let asked = 0;
    await page.exposeFunction("persist", () => ++asked > 0 && isGranted);
    await page.addInitScript("navigator.storage.persist = () => persist()");
    await page.goto("/#example=dwelling");
    await button(page, "Step").click();
    expect(asked).toBe(0);
    await write(page, "Mine");
    await expect.poll(() => asked).toBe(1);
    await expect(page.getByRole("note")).toHaveText(isGranted ? [] : [/may clear drafts/]);
    if (isGranted) return;

    const saving = page.waitForEvent("download");
    await button(page, "Download the file").click();
    expect(await readFile(await (await saving).path(), "utf8")).toBe("# Mine\nputs 1\n");
    await button(page, "Understood").click();
    await page.reload();
    await write(page, "Still mine");
    await openGallery(page);
    await expect(page.getByRole("dialog")).toContainText("may clear drafts");
    await expect(page.getByRole("note")).toHaveCount(0);
  });
}
