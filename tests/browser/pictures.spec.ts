import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./helpers";
import { button, timeline } from "./page";
import { markup, markupProgram, openShare, test, write } from "./sharing";

async function save(page: Page, format: "SVG" | "PNG" | "GIF"): Promise<Buffer> {
  const saved = page.waitForEvent("download");
  await button(page, `Save ${format}`).click();
  return readFile(await (await saved).path());
}

/** Reads an SVG file as strictly as a browser does. */
function readSVG(page: Page, file: Buffer) {
  return page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      title: svg.querySelector("svg > title")?.textContent,
      height: Number(svg.documentElement.getAttribute("height")),
      words: [...svg.querySelectorAll("text")].map((words) => words.textContent).join(" "),
      unwanted: svg.querySelectorAll("parsererror, foreignObject, script, img, [class]").length,
    };
  }, file.toString());
}

/** Decodes a PNG or GIF: for each frame, a sum of its pixels and how many colours it has. */
function readFrames(page: Page, file: Buffer, type: string) {
  return page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint32Array(image.allocationSize() / 4);
        await image.copyTo(pixels);
        frames.push({ sum: pixels.reduce((sum, pixel) => sum + pixel, 0), colours: new Set(pixels).size });
        image.close();
      }
      return frames;
    },
    [file.toString("base64"), type],
  );
}

test("boards, stacks and trees export as SVG and PNG, loading the exporters only then", async ({ page }) => {
  await page.goto("/#example=dwelling&step=300");
  await expect(timeline(page)).toHaveValue("300");
  const sentence = await page.locator(".narration").innerText();
  await openShare(page, "Picture");
  await expectAccessible(page);
  expect(await page.evaluate("typeof amblerExport")).toBe("undefined");
  for (const view of ["Board", "Search tree", "Code", "Stack"]) {
    await page.getByRole("radio", { name: view }).check();
    const { title, words, unwanted } = await readSVG(page, await save(page, "SVG"));
    expect(title).toContain(sentence);
    await expect(page.getByRole("textbox", { name: "Alt text" })).toHaveValue(title ?? "");
    expect(words).toMatch(/cooper/i);
    expect(unwanted).toBe(0);
  }
  const stack = await readSVG(page, await save(page, "SVG"));
  expect(stack.height, "one frame leaves no empty room under it").toBeLessThan(250);
  const [picture] = await readFrames(page, await save(page, "PNG"), "image/png");
  expect(picture.colours).toBeGreaterThan(20);
});

test("a range of steps exports as a GIF, and the run goes back to where it was", async ({ page }) => {
  await page.goto("/#example=hanoi&disks=3&step=20");
  await expect(timeline(page)).toHaveValue("20");
  await openShare(page, "Picture");
  await page.getByLabel("First step").fill("２４");
  await page.getByLabel("Last step").fill("40");
  const frames = await readFrames(page, await save(page, "GIF"), "image/gif");
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(5);
  expect(frames).toHaveLength(5);
  await expect(page.getByRole("textbox", { name: "Alt text" })).toHaveValue(/An animation/);

  await page.getByLabel("First step").fill("0");
  await button(page, "Save GIF").click();
  await button(page, "Cancel").click();
  await expect(button(page, "Save GIF")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(timeline(page)).toHaveValue("20");
});

test("the GIF of a narrow board is made wide enough for its sentences", async ({ page }) => {
  await page.goto("/#example=amb&step=33");
  await expect(timeline(page)).toHaveValue("33");
  await openShare(page, "Picture");
  await page.getByRole("radio", { name: "Board" }).check();
  await page.getByLabel("Last step").fill("34");
  expect((await save(page, "GIF")).readUInt16LE(6)).toBeGreaterThan(600);
  await expect(page.getByRole("textbox", { name: "Alt text" })).toHaveValue(/jumps to the end of its callcc block/);
});

test("users' text stays text in the page and in an SVG", async ({ page }) => {
  await write(page, markupProgram.replace("\n", " \u0001\n"));
  await button(page, "Run").click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText(markup);
  await openShare(page, "Picture");
  await page.getByRole("radio", { name: "Stack" }).check();
  const { title, words, unwanted } = await readSVG(page, await save(page, "SVG"));
  expect(title).toContain(markup);
  expect(words).toContain("<img src=x");
  expect(unwanted).toBe(0);
  await expect(page.locator("img")).toHaveCount(0);
});
