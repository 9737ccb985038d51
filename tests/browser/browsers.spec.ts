// The page in a Chromium that has lost all that any of the oldest supported browsers lacks.
import type { Page } from "@playwright/test";
import { scriptFeatures } from "../compatibility.mjs";
import { expect, test } from "./helpers";
import { answer, button, goTo, program, timeline, visit } from "./page";
import { offered, openShare } from "./sharing";

interface Feature {
  owner: string;
  name: string;
}

function remove(page: Page, features: Feature[]) {
  return page.addInitScript((features) => {
    const owners = features.map(({ owner }) => Reflect.get(globalThis, owner));
    for (const [index, { name }] of features.entries()) {
      for (const holder of [owners[index], owners[index]?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
    }
  }, features);
}

test.describe("the oldest browsers", () => {
  const missing = scriptFeatures.filter(({ lacking }) => lacking);
  test.beforeEach(({ page }) => remove(page, missing));

  test("open menus, and close them as other browsers do", async ({ page }) => {
    await visit(page, "#example=dwelling");
    const late = "[Intl.Segmenter, URL.canParse, document.body.showPopover, [].with, [].values().map].filter(Boolean)";
    expect(await page.evaluate(late)).toEqual([]);
    await goTo(page, "Step", "12");
    await expect(timeline(page)).toHaveValue("12");
    for (const close of [() => page.keyboard.press("Escape"), () => page.mouse.click(700, 300)]) {
      await button(page, "More").click();
      await expect(page.getByRole("menuitem").first()).toBeFocused();
      await expect(page.getByRole("menu")).toBeInViewport({ ratio: 1 });
      await close();
      await expect(button(page, "More")).toHaveAttribute("aria-expanded", "false");
      await expect(button(page, "More")).toBeFocused();
    }
  });

  test("edit, run and share", async ({ page }) => {
    await visit(page, "#example=amb");
    await program(page).fill("p choose(6..7) * 7");
    await expect(timeline(page)).toHaveAttribute("max", /^\d$/);
    await button(page, "Run").click();
    await expect(answer(page)).toContainText("42");
    const dialog = await openShare(page);
    await page.getByLabel("Address of the site").fill("https://example.org/a");
    await offered(page, "Link", /^https:\/\/example.org\/a\/#p=1/);
    await dialog.getByRole("tab", { name: "Embed" }).click();
    await button(page, "Add a caption").click();
    await page.getByLabel("Caption 1", { exact: true }).fill("Here");
    await expect(page.frameLocator("iframe").getByText("Here", { exact: true })).toBeVisible();
    await dialog.getByRole("tab", { name: "Picture" }).click();
    const saved = page.waitForEvent("download");
    await button(page, "Save GIF").click();
    expect((await saved).suggestedFilename()).toMatch(/\.gif$/);
  });

  test("pick a square's value from its palette", async ({ page }) => {
    await page.goto("/#example=map&play");
    const square = page.locator(".play-stage [role=gridcell]").first();
    await square.click();
    await page.getByRole("menuitemcheckbox").nth(1).click();
    await expect(page.getByRole("menu")).toHaveCount(0);
    await expect(square).toBeFocused();
    await square.click();
    await expect(page.getByRole("menuitemcheckbox").nth(1)).toBeChecked();
  });
});

test("an older browser is told so, in both languages", async ({ page }) => {
  await remove(page, [{ owner: "globalThis", name: "DecompressionStream" }]);
  for (const path of ["/", "/dist/ambler.html#example=hanoi&embed"]) {
    await page.goto(path);
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari 16\.4.*版本太旧/s);
    await expect(page.getByRole("button")).toHaveCount(0);
  }
});
