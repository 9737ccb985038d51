// Rough use: edits during a run, fast scrubbing, and many documents in a row.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, root, test } from "./helpers";
import { answer, button, narration, program, timeline, visit, write } from "./page";

test("edits during an endless run each take over, and the last one finishes", async ({ page }) => {
  await write(page, "side = choose(1..)\nmust side * side == -1");
  await button(page, "Run").click();
  await expect(narration(page)).toContainText("Working…");
  await program(page).press("ControlOrMeta+End");
  await program(page).press("Backspace");
  await program(page).press("Backspace");
  await program(page).pressSequentially("15129");
  await expect(answer(page)).toContainText(/side\W*123/);
  await expect(button(page, "Run")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("fast scrubbing ends on the same picture as going straight there", async ({ page }) => {
  await visit(page, "#example=dwelling&step=4321");
  await expect(timeline(page)).toHaveValue("4321");
  await expect(page.locator(".timeline-mark")).toHaveCount(1);
  const sentence = await narration(page).innerText();
  await timeline(page).evaluate(async (slider: HTMLInputElement) => {
    for (let drag = 300; drag >= 0; drag--) {
      slider.valueAsNumber = (4321 + drag * 7919) % Number(slider.max);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      if (drag % 10 === 5) await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.getByText("Step 4,321 of")).toBeVisible();
  await expect(narration(page)).toHaveText(sentence);
});

test("a hundred examples in a row leave nothing behind", async ({ page }) => {
  test.slow();
  const names = readdirSync(join(root, "examples"))
    .filter((file) => file.endsWith(".rb"))
    .map((file) => file.replace(".rb", ""));
  const devtools = await page.context().newCDPSession(page);
  await visit(page, "#example=hanoi");

  async function openAll(): Promise<{ nodes: number; listeners: number; heap: number }> {
    for (const [index, name] of [...names, "hanoi"].entries()) {
      const step = String(1 + (index % 5));
      await page.evaluate((hash) => location.replace(hash), `#example=${name}&step=${step}`);
      await expect(timeline(page), name).toHaveValue(step);
    }
    await expect(page.getByRole("treeitem").first()).toBeVisible();
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { nodes, listeners: jsEventListeners, heap: usedSize };
  }

  await openAll();
  const early = await openAll();
  let late = early;
  for (let opened = 2 * names.length; opened < 100; opened += names.length) late = await openAll();
  for (const measure of ["nodes", "listeners", "heap"] as const) {
    expect(late[measure], measure).toBeLessThan(early[measure] * 1.5);
  }
});
