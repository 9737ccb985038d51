import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./helpers";
import { button, program, timeline, visit } from "./page";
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
      fills: [...svg.querySelectorAll("[fill]")].map((shape) => shape.getAttribute("fill")),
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

const alt = (page: Page) => page.getByRole("textbox", { name: "Alt text" });

test("the Code picture has every line, with its values and its spaces", async ({ page }) => {
  const filler = Array.from({ length: 150 }, (_, index) => `# note ${index + 1}\n`).join("");
  await write(page, `x = choose(1..3)\ntext = "a    b"\n${filler}must x == 4 # the last line`);
  await button(page, "Next failure").click();
  await openShare(page, "Picture");
  await page.getByRole("radio", { name: "Code" }).check();
  const file = await save(page, "SVG");
  const { words } = await readSVG(page, file);
  for (const part of ["→ 1", "# note 1 ", "# note 75 ", "# note 150 ", "■ 1 == 4 is false"])
    expect(words).toContain(part);
  expect(file.toString()).toMatch(/xml:space="preserve"[^>]*>"a {4}b"/);

  await page.getByLabel("Last line").fill("3");
  const few = await readSVG(page, await save(page, "SVG"));
  expect(few.words).toContain("# note 1");
  expect(few.words).not.toContain("# note 2");
});

test("a GIF has as many frames as it promises, however far the range runs past the end", async ({ page }) => {
  await visit(page, "#example=hanoi&disks=1");
  const last = Number(await timeline(page).getAttribute("max"));
  const dialog = await openShare(page, "Picture");
  await page.getByLabel("Last step").fill("9999");
  await expect(dialog.getByText(`${last + 1} frames`, { exact: true })).toBeVisible();
  expect(await readFrames(page, await save(page, "GIF"), "image/gif")).toHaveLength(last + 1);
  await page.getByLabel("First step").fill("1,5");
  await expect(button(page, "Save GIF")).toBeDisabled();
  await page.getByLabel("First step").fill("1,500");
  await expect(dialog).toContainText(`It ends at ${last}.`);
});

test("a GIF's frame shows nothing of the frames before it", async ({ page }) => {
  await page.goto("/#example=amb&step=30");
  await expect(timeline(page)).toHaveValue("30");
  await openShare(page, "Picture");
  await page.getByLabel("Last step").fill("36");
  // A ghost is a patch in a shade that is nearly the ground's.
  const patches = await page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const { image } = await new ImageDecoder({ data, type: "image/gif" }).decode({ frameIndex: 6 });
      const pixels = new Uint32Array(image.allocationSize() / 4);
      await image.copyTo(pixels, { format: "RGBA" });
      const counts = new Map<number, number>();
      for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
      const hex = (pixel: number) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16)).join("");
      return [...counts].filter(([, count]) => count > pixels.length / 200).map(([pixel]) => hex(pixel));
    },
    (await save(page, "GIF")).toString("base64"),
  );
  expect(patches.filter((colour) => /^f[6-9a-f]/.test(colour)).sort()).toEqual(["fafaf9", "ffffff"]);
});

test("a comparison exports as it stands, and as a GIF that leaves it where it was", async ({ page }) => {
  await visit(page, "#example=map");
  await button(page, "Compare").click();
  await expect(timeline(page)).toHaveAttribute("max", "84");
  await timeline(page).fill("40");
  const counts = page.locator(".compare-count strong");
  await expect(counts.first()).toHaveText("33");
  await expect(counts.last()).toHaveText("40");
  await openShare(page, "Picture");
  await expect(alt(page)).toHaveValue(/Finished. 33 .*Still searching. 40 /);
  expect((await readSVG(page, await save(page, "SVG"))).words).toMatch(/Finished 33 .*Still searching 40 /);
  await page.getByLabel("First step").fill("81");
  const frames = await readFrames(page, await save(page, "GIF"), "image/gif");
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(4);
  await expect(counts).toHaveText(["33", "40"]);
  await expect(page.locator(".shell")).not.toHaveAttribute("data-motion");
});

test("a GIF that fails says why, and leaves the page as it was", async ({ page }) => {
  await visit(page, "#example=hanoi&disks=3&step=20");
  await page.route("**/export.js", (route) => route.abort());
  const dialog = await openShare(page, "Picture");
  await button(page, "Save GIF").click();
  await expect(dialog.getByRole("alert")).toContainText("export.js could not be fetched");
  await expect(timeline(page)).toHaveValue("20");
  await expect(page.locator(".shell")).not.toHaveAttribute("data-motion");
});

test("a picture of a puzzle being solved has the player's marks", async ({ page }) => {
  const marked = async (marks: string) => {
    await page.goto(`/#example=dwelling&play&marks=${marks}`);
    await expect(page.locator(".play-clues")).toHaveAttribute("aria-busy", "false");
    await openShare(page, "Picture");
    return readSVG(page, await save(page, "SVG"));
  };
  const blank = await marked("none");
  await page.goto("about:blank");
  const placed = await marked("p0-4");
  expect(placed.title).toMatch(/baker\W+5/i);
  expect(placed.fills).not.toEqual(blank.fills);
  await expect(button(page, "Save GIF")).toHaveCount(0);
  await page.getByRole("radio", { name: "Clues" }).check();
  expect((await readSVG(page, await save(page, "SVG"))).words).toMatch(/Baker is not on the top floor Broken/);
});

test("on a phone, a game's picture is of its board, and Back from the game closes Share", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/#example=dwelling");
  await page.goto("/#example=dwelling&view=clues&play");
  const dialog = await openShare(page, "Picture");
  await expect(dialog.getByRole("radio", { name: "Board" })).toBeChecked();
  await page.goBack();
  await expect(dialog).toHaveCount(0);
});

test("a game of Hanoi exports as it stands, and as a GIF of its moves", async ({ page }) => {
  await page.goto("/#example=hanoi&disks=3&play&moves=ACABCB");
  await expect(button(page, "Undo")).toBeEnabled();
  const dialog = await openShare(page, "Picture");
  await expect(dialog.getByRole("img", { name: /A.*3\..*B.*2, 1/ })).toBeVisible();
  const frames = await readFrames(page, await save(page, "GIF"), "image/gif");
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(4);
  await expect(alt(page)).toHaveValue(/A to C.*A to B.*C to B/);
});

test("on a phone, a comparison is pictured even from behind its code", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("/#example=dwelling&versus=early&versus-source=choose(1..7)&view=code");
  await expect(program(page)).toBeVisible();
  await openShare(page, "Picture");
  await expect(page.getByRole("img", { name: "Picture" })).toBeVisible();
  expect((await readSVG(page, await save(page, "SVG"))).words).toContain("of 7 values tried");
  await page.keyboard.press("Escape");
  await expect(program(page)).toBeVisible();
});
