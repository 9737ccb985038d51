// The page's controls, found as a reader finds them.
import type { FrameLocator, Page } from "@playwright/test";
import { expect } from "./helpers";

type Within = Page | FrameLocator;

export const button = (page: Within, name: string) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });
export const program = (page: Within) => page.getByRole("textbox", { name: "Program" });
export const timeline = (page: Within) => page.getByRole("slider", { name: "Timeline" });
export const answer = (page: Page) => page.getByRole("region", { name: "Answer" });
export const narration = (page: Page) => page.locator(".narration");
export const litLine = (page: Page) => page.locator(".code-now");

/** Opens an address, and waits until its run has something to say. */
export async function visit(page: Page, address: string) {
  await page.goto(`/${address}`);
  await expect(narration(page).locator(".icon")).toBeVisible();
}

/** Puts a program in the editor, under a title by which its run is recognised. */
export async function write(page: Page, text: string) {
  await visit(page, "#example=dwelling");
  await program(page).fill(`# Under test\n${text}`);
  await expect(page.getByRole("heading", { name: "Under test" })).toBeVisible();
}

/** Picks an item from one of the page's menus. */
export async function pick(page: Page, menu: string | RegExp, item: string) {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

export async function goTo(page: Page, field: string, number: string) {
  await pick(page, "More", "Go to…");
  await page.getByLabel(field).fill(number);
  await page.keyboard.press("Enter");
}
