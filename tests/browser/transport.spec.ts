// Stepping, playing, running, jumping and scrubbing.
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, litLine, narration, pick, program, timeline, visit, write } from "./page";

const doubling = "def double(n)\n  n * 2\nend\na = double(1)\nputs a\nb = double(a)\nputs b\n";

test("the public names each find one control, even by part of a name", async ({ page }) => {
  for (const example of ["hanoi", "dwelling"]) {
    await visit(page, `#example=${example}`);
    for (const name of ["Step", "Back", "Play", "Run", "Share"]) {
      await expect(page.getByRole("button", { name })).toHaveAccessibleName(name);
    }
    await expect(timeline(page)).toHaveCount(1);
  }
  await expect(program(page)).toBeEditable();
  await expect(answer(page)).toBeVisible();
});

test("the keys step, go back, run, play and restart", async ({ page }) => {
  await visit(page, "#example=hanoi");
  for (const [key, step] of [
    ["ArrowRight", "1"],
    ["]", "9"],
    ["ArrowLeft", "8"],
    ["r", "136"],
    ["0", "0"],
  ]) {
    await page.keyboard.press(key);
    await expect(timeline(page)).toHaveValue(step);
  }
  await page.keyboard.press("Space");
  await expect(timeline(page)).not.toHaveValue("0");
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await expectAccessible(page);
});

test("a presenter's remote steps, even after a strategy was picked with the mouse", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await page.getByRole("radio", { name: "Check early" }).check();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByText("2 of 165 values tried")).toBeVisible();
});

test("Play at full speed pauses at the solution, which is marked on the Timeline", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await expect(page.locator(".timeline-mark")).toHaveCount(1);
  await pick(page, /^Speed/, "Flat out");
  await button(page, "Play").click();
  await expect(page.getByText("1,840 of 3,905 values tried")).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
  await pick(page, "More", "Previous failure");
  await expect(page.locator(".code-failing")).toHaveAttribute("data-verdict", /is false$/);
});

test("output and variables rewind", async ({ page }) => {
  await write(page, doubling);
  await button(page, "Run").click();
  await expect(answer(page)).toContainText(/2\s+4/);
  await pick(page, "More", "Previous call");
  await expect(page.locator(".output pre")).toHaveText("2\n");
  await expect(page.locator(".call").last()).toContainText("n = 2");
});

test("breakpoints stop Run, follow their line, and over and out keep to their depth", async ({ page }) => {
  await write(page, doubling);
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await program(page).press("ControlOrMeta+Home");
  await program(page).press("End");
  await program(page).press("Enter");
  await expect(page.locator(".code-breakpoint")).toHaveText("4");
  await button(page, "Run").click();
  await expect(litLine(page)).toContainText("n * 2");
  await expect(page.locator(".call")).toHaveCount(2);

  await page.locator(".code-breakpoint").click();
  await pick(page, "More", "Out of this call");
  await expect(page.locator(".frame-returned")).toHaveText("returns 2");
  for (const _ of ["puts a", "b = double(a)", "puts b"]) {
    const before = await timeline(page).inputValue();
    await pick(page, "More", "Over this call");
    await expect(timeline(page)).not.toHaveValue(before);
    await expect(page.locator(".call-name")).toHaveText(["main"]);
  }
});

test("an endless program shows progress, stops where it got to, and can be browsed and continued", async ({ page }) => {
  await write(page, "count = 0\nloop { count += 1 }\n");
  await button(page, "Run").click();
  await expect(narration(page)).toContainText("Working…");
  await button(page, "Stop").click();
  await expect(timeline(page)).not.toHaveValue("0");
  const stopped = Number(await timeline(page).inputValue());
  await button(page, "Back").click();
  await expect(timeline(page)).toHaveValue(String(stopped - 1));
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(timeline(page)).toHaveValue(String(stopped + 1));
});
