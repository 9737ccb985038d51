import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./helpers";
import { program } from "./page";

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
  });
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
