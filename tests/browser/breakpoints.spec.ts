// Breakpoints follow their code, and stop where their dots are.
import type { Page } from "@playwright/test";
import { expect, test } from "./helpers";
import { button, litLine, narration, program, write } from "./page";

const signs = `def sign(n)
  case n
  when 0
    :zero
  else
    [n,
     1].min
  end
end
sign(0)
sign(5)
`;

const dots = (page: Page) => page.locator(".code-breakpoint");
const toggle = (page: Page, line: number) =>
  page.locator(".cm-lineNumbers .cm-gutterElement:visible").getByText(String(line), { exact: true }).click();

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await program(page).press(key);
}

test("a dot moves to the line where the run will stop", async ({ page }) => {
  await write(page, signs);
  await toggle(page, 4);
  await toggle(page, 8);
  await expect(dots(page)).toHaveText(["5", "7"]);
  await button(page, "Run").click();
  await expect(litLine(page)).toContainText(":zero");
  await button(page, "Run").click();
  await expect(litLine(page)).toContainText("[n,");
  await toggle(page, 7);
  await expect(dots(page)).toHaveText(["5"]);
});

test("a breakpoint on def stops Run and Play at each call", async ({ page }) => {
  await write(page, signs);
  await toggle(page, 2);
  await button(page, "Play").click();
  await expect(narration(page)).toContainText("sign(0) is called");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Run").click();
  await expect(narration(page)).toContainText("sign(5) is called");
});

test("a breakpoint follows its code when it is pushed down, moved, deleted and restored", async ({ page }) => {
  await write(page, "a = 1\nb = 2\nc = 3\n");
  await toggle(page, 3);
  await press(page, "ControlOrMeta+Home", "ArrowDown", "ArrowDown", "Enter");
  await expect(dots(page)).toHaveText("4");
  await press(page, "ArrowDown", "Alt+ArrowUp");
  await expect(dots(page)).toHaveText("5");
  await press(page, "ArrowDown");
  // An edit by itself, so that Undo takes back nothing else.
  await press(page, "Home", "Shift+End", "Delete");
  await expect(dots(page)).toHaveCount(0);
  await press(page, "ControlOrMeta+z");
  await expect(dots(page)).toHaveText("5");
  await button(page, "Run").click();
  await expect(litLine(page)).toContainText("b = 2");
});
