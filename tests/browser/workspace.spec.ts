// A reload, a copied address, Back and a link each give back what was on screen.
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { test as base, expect, root } from "./helpers";
import { button, goTo, pick, program, tab, timeline, visit, write } from "./page";
import { openLink, puzzles } from "./puzzles";
import { frozenPayload, offered, openShare } from "./sharing";

/** Adds `friend`, a page in a browser that shares no storage with the first. */
const test = base.extend<{ friend: Page }>({
  friend: async ({ browser }, use) => {
    const context = await browser.newContext({ reducedMotion: "reduce" });
    await use(await context.newPage());
    await context.close();
  },
});

test.use({ reducedMotion: "reduce" });

const side = (page: Page, name: string) => page.getByRole("region", { name });
const square = (page: Page, name: string) => page.getByRole("gridcell", { name });
const peg = (page: Page, name: string) => page.getByRole("button", { name: `Peg ${name}` });
const disks = (page: Page) => page.getByRole("spinbutton", { name: "Disks" });
const fragment = (page: Page) => new URL(page.url()).hash;

test("Hanoi keeps its disks and its move", async ({ page, friend }) => {
  await visit(page, "");
  expect(fragment(page)).toBe("");
  await disks(page).fill("64");
  await goTo(page, "Move", "9223372036854775808");
  const heading = { name: "Move 9,223,372,036,854,775,808" };
  await expect(page.getByRole("heading", heading)).toBeVisible();
  await page.reload();
  await friend.goto(page.url());
  for (const each of [page, friend]) {
    await expect(each.getByRole("heading", heading)).toBeVisible();
    await expect(disks(each)).toHaveValue("64");
  }
});

test("an example keeps its strategy, pane and step, and the address says only what differs", async ({ page }) => {
  await visit(page, "#example=zebra");
  await page.getByRole("radio", { name: "As written" }).check();
  await tab(page, "Program").click();
  await button(page, "Step").click();
  await expect.poll(() => fragment(page)).toBe("#example=zebra&strategy=written&step=1&view=code");
  await page.reload();
  await expect(timeline(page)).toHaveValue("1");
  await expect(page.getByRole("radio", { name: "As written" })).toBeChecked();
  await expect(program(page)).toBeVisible();

  for (const name of ["Output", "Stack"]) await tab(page, name).click();
  await page.reload();
  for (const name of ["Output", "Stack"]) await expect(tab(page, name)).toHaveAttribute("aria-selected", "true");
});

test("Back leaves a mode, and not the puzzle", async ({ page }) => {
  await visit(page, "#example=dwelling&step=40");
  await button(page, "Compare").click();
  await button(page, "Step").click();
  await page.reload();
  await expect(side(page, "Check early")).toBeVisible();
  await page.goBack();
  await expect(side(page, "Check early")).toHaveCount(0);
  await expect(timeline(page)).toHaveValue("40");

  await button(page, "Solve it yourself").click();
  await page.reload();
  await expect(button(page, "Hint")).toBeVisible();
  await page.goBack();
  await expect(timeline(page)).toHaveValue("40");
  await page.goForward();
  await expect(button(page, "Hint")).toBeVisible();
});

test("a link's own mode can be left for good", async ({ page }) => {
  await page.goto(`/#p=${frozenPayload("a comparison")}`);
  await button(page, "Compare").click();
  await page.reload();
  await expect(button(page, "Compare")).toHaveAttribute("aria-pressed", "false");

  await openLink(page, { source: "", disks: 3, play: true });
  await expect(page.locator(".gallery-button")).toHaveText("Towers of Hanoi");
  await page.getByRole("button", { name: "Watch" }).click();
  await page.reload();
  await expect(timeline(page)).toHaveAttribute("max", "28");
});

test("a comparison's address, link and figure give back both runs as they stood", async ({ page, friend }) => {
  await visit(page, "#example=map");
  await button(page, "Compare").click();
  await button(page, "Run").click();
  const expectFinished = async (each: Page) => {
    await expect(side(each, "Forward check")).toContainText("Finished33 values tried");
    await expect(side(each, "Check early")).toContainText("Finished84 values tried");
  };
  await expectFinished(page);
  await page.reload();
  await expectFinished(page);
  await openShare(page);
  const link = await offered(page, "Link", /#p=/);
  for (const address of [page.url(), link, `${link}&embed`]) {
    await friend.goto("about:blank");
    await friend.goto(address);
    await expectFinished(friend);
  }

  await page.keyboard.press("Escape");
  for (const count of ["50", "20"]) {
    await timeline(page).fill(count);
    await expect(side(page, "Check early")).toContainText(`${count} of 84`);
    await page.reload();
    await expect(side(page, "Check early")).toContainText(`Still searching${count} of 84`);
    await expect(side(page, "Forward check")).toContainText(count === "50" ? "Finished33" : "20 of 33");
  }
});

test("a draft keeps its step, its breakpoints and the text that it is compared with", async ({ page }) => {
  await write(page, "a = choose(1..4)\nb = choose(1..4)\nmust a == 2\n");
  await page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
  await button(page, "Run").click();
  await expect(timeline(page)).not.toHaveValue("0");
  const step = await timeline(page).inputValue();
  await page.reload();
  await expect(timeline(page)).toHaveValue(step);
  await expect(page.locator(".code-breakpoint")).toHaveText("4");

  await button(page, "Compare").click();
  await page.getByRole("radio", { name: "Before and after an edit" }).check();
  await page.reload();
  await program(page).fill("a = choose(1..4)\nmust a == 2\nb = choose(1..4)\n");
  await page.reload();
  await expect(side(page, "Before")).toContainText("of 20 values tried");
  await expect(side(page, "After")).toContainText("of 8 values tried");
});

test("leaving a mode by Back keeps a draft's undo history", async ({ page }) => {
  await write(page, "a = choose(1..4)\n");
  await button(page, "Compare").click();
  await page.goBack();
  await expect(button(page, "Compare")).toHaveAttribute("aria-pressed", "false");
  await program(page).press("ControlOrMeta+z");
  await expect(program(page)).toContainText("baker");
});

test("marks are kept for each puzzle, stay out of the address, and can be cleared", async ({
  page,
  context,
  friend,
}) => {
  await page.goto("/#example=dwelling&play");
  await square(page, "Cooper, 2").click();
  await expect(square(page, "Cooper, 2")).toHaveAccessibleName("Cooper, 2: placed");
  expect(fragment(page)).toBe("#example=dwelling&play");
  await friend.goto(page.url());
  await expect(square(friend, "Cooper, 2")).toHaveAccessibleName("Cooper, 2");

  const later = await context.newPage();
  await later.goto(page.url());
  await expect(square(later, "Cooper, 2")).toHaveAccessibleName("Cooper, 2: placed");
  await square(later, "Baker, 3").click();
  await expect(square(page, "Baker, 3")).toHaveAccessibleName("Baker, 3: placed");

  // Someone else's marks are a game of their own.
  await later.goto("/#example=dwelling&play&marks=p0-0");
  await square(later, "Smith, 4").click();
  await later.reload();
  await expect(page.getByRole("gridcell", { name: /placed/ })).toHaveCount(2);
  for (const name of ["Baker, 1", "Smith, 4"]) await expect(square(later, name)).toHaveAccessibleName(/placed/);
  await expect(square(later, "Cooper, 2")).toHaveAccessibleName("Cooper, 2");

  await button(page, "Start again").click();
  await page.reload();
  await expect(square(page, "Cooper, 2")).toHaveAccessibleName("Cooper, 2");
});

test("a game stored as version 1 opens, and the games left longest make room", async ({ page }) => {
  await page.goto("/#example=hanoi&disks=3");
  await page.evaluate(() => {
    localStorage.setItem("ambler.game.v1.3co7cl1ej61he", '{"progress":"ACAB","savedAt":1000}');
    for (let n = 1; n <= 120; n++) localStorage.setItem(`ambler.game.v1.${n}`, `{"progress":"AB","savedAt":${n}}`);
  });
  await button(page, "Try by hand").click();
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2");
  await page.keyboard.type("32");
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2, 1");
  const kept = await page.evaluate(() => Object.keys(localStorage).map((key) => key.split(".").at(-1)));
  expect(kept).toHaveLength(100);
  expect([kept.includes("21"), kept.includes("22")]).toEqual([false, true]);
});

test("a game of Hanoi is kept for each number of disks, with its undo", async ({ page, friend }) => {
  await page.goto("/#example=hanoi&disks=3&play");
  await expect(page.getByRole("heading", { name: /7/ })).toBeVisible();
  await page.keyboard.type("1312");
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2");
  await friend.goto(page.url());
  await expect(peg(friend, "B")).toHaveAccessibleName("Peg B: 2");

  await disks(page).fill("4");
  await expect(peg(page, "A")).toHaveAccessibleName("Peg A: 4, 3, 2, 1");
  await page.goto("/#example=hanoi&disks=3&play");
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2");
  await page.reload();
  await button(page, "Undo").click();
  await expect(peg(page, "A")).toHaveAccessibleName("Peg A: 3, 2");
  await button(page, "Start again").click();
  await expect(peg(page, "A")).toHaveAccessibleName("Peg A: 3, 2, 1");
  await page.reload();
  await expect(page.getByRole("heading", { name: /7/ })).toBeVisible();
  await expect(peg(page, "A")).toHaveAccessibleName("Peg A: 3, 2, 1");
});

for (const moves of ["ACACAB", "ACAC"]) {
  test(`the illegal moves ${moves} are named, and the kept game goes on`, async ({ page }) => {
    await page.goto("/#example=hanoi&disks=3&play");
    await peg(page, "A").click();
    await peg(page, "B").click();
    await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 1");
    await page.goto(`/#example=hanoi&disks=3&play&moves=${moves}`);
    await expect(page.getByRole("alert")).toContainText("move 2 is not a legal one");
    await expect.poll(() => fragment(page)).toContain("moves=AB&");
    await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 1");
  });
}

test("playing on from a friend's moves leaves the reader's own game of Hanoi", async ({ page }) => {
  await page.goto("/#example=hanoi&disks=3&play");
  await peg(page, "A").click();
  await peg(page, "B").click();
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 1");
  await page.goto("/#example=hanoi&disks=3&play&moves=AC");
  await expect(peg(page, "C")).toHaveAccessibleName("Peg C: 1");
  await peg(page, "A").click();
  await peg(page, "B").click();
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 2");
  await page.goto("/#example=hanoi&disks=3&play");
  await expect(peg(page, "B")).toHaveAccessibleName("Peg B: 1");
});

test("the reader's language and theme outlast those of the address", async ({ page }) => {
  await visit(page, "#example=dwelling&lang=zh&theme=dark");
  await button(page, "对比").click();
  await pick(page, "设置", "English");
  await pick(page, "Settings", "Light");
  await page.goBack();
  await expect(button(page, "Compare")).toHaveAttribute("aria-pressed", "false");
  await program(page).fill("puts 1\n");
  await page.reload();
  await expect(button(page, "Step")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a held key stays within Safari's limit on history calls, and a reload still finds the step", async ({ page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    Object.assign(window, { calls: [] });
    history.replaceState = (...args) => {
      Reflect.get(window, "calls").push(performance.now());
      replace(...args);
    };
  });
  await visit(page, "#example=dwelling");
  for (let count = 0; count < 120; count++) await page.keyboard.press("ArrowRight");
  await expect(timeline(page)).toHaveValue("120");
  const calls: number[] = await page.evaluate("calls");
  expect(calls.filter((time) => time < calls[0] + 30_000).length).toBeLessThan(100);
  await page.reload();
  await expect(timeline(page)).toHaveValue("120");
});

test("a reload in the middle of Play opens where the run had got to", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await button(page, "Play").click();
  await expect(timeline(page)).not.toHaveValue(/^[01]$/);
  await page.reload();
  await expect(timeline(page)).not.toHaveValue(/^[01]$/);
});

test("the address follows from disk too", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${root}index.html`).href}#example=hanoi&disks=3&step=5`);
  await expect(timeline(page)).toHaveValue("5");
  await button(page, "Step").click();
  await expect.poll(() => fragment(page)).toBe("#example=hanoi&disks=3&step=6");
});

test("where storage and history refuse, a puzzle can still be played", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get: refuse }, sessionStorage: { get: refuse } });
    Object.assign(history, { pushState: refuse, replaceState: refuse });
  });
  await openLink(page, { source: puzzles.logic, play: true });
  await page.getByRole("gridcell").first().click();
  await button(page, "Watch it solve").click();
  await button(page, "Solve it yourself").click();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/placed/);
});
