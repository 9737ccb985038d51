// The program's text: errors, restarts on an edit, and what the stack and continuations show beside it.
import { expect, expectAccessible, test } from "./helpers";
import { answer, button, litLine, pick, program, tab, timeline, visit, write } from "./page";

const ownAmb = `$saved = []
def retreat = $saved.empty? ? raise("no choice found") : $saved.pop.call
def pick(options)
  options.each do |option|
    callcc do |k|
      $saved.push(k)
      return option
    end
  end
  retreat
end
def must(holds) = holds || retreat
left = pick([1, 2])
right = pick([1, 2])
must left > right
`;

test("an edit starts the search again by itself", async ({ page }) => {
  await write(page, "side = choose(1..9)\nmust side * side == 49\n");
  await button(page, "Run").click();
  await expect(page.getByText("7 of 9 values tried")).toBeVisible();
  await expect(page.locator(".code-failures")).toHaveText("6");
  await program(page).fill("side = choose(1..9)\nmust side * side == 16\n");
  await expect(page.getByText("4 of 9 values tried")).toBeVisible();
  await expect(answer(page)).toContainText(/side\W*4/);
});

test("an error is marked in place among wide characters, and one click fixes it", async ({ page }) => {
  await visit(page, "#example=dwelling");
  await program(page).fill('名字 = ["🎉"，2]\nputs 名字.size\n');
  await expect(page.locator(".code-fault")).toHaveText("，");
  await expectAccessible(page);
  await page.locator(".problem-actions .button-plain").click();
  await expect(page.locator(".problem")).toBeHidden();
  await button(page, "Run").click();
  await expect(answer(page)).toContainText("2");
  await program(page).press("ControlOrMeta+z");
  await expect(page.locator(".code-fault")).toHaveText("，");
});

test("an error at run time shows the calls that led to it", async ({ page }) => {
  await write(page, "def share(n)\n  10 / n\nend\nshare(0)\n");
  await button(page, "Run").click();
  await expect(page.locator(".code-error")).toContainText("10 / n");
  await expect(page.locator(".problem .backtrace li")).toHaveText(["in share, line 3", "in main, line 5"]);
});

test("nothing reruns while an input method is composing", async ({ page }) => {
  await write(page, "x = 1\ny = 2\n# ");
  await button(page, "Step").click();
  await expect(timeline(page)).toHaveValue("1");
  await program(page).press("ControlOrMeta+End");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await expect(program(page)).toContainText("# ni");
  // Moves wait for any reopening, so a step that lands on 2 shows that there was none.
  await button(page, "Step").dispatchEvent("click");
  await expect(timeline(page)).toHaveValue("2");
  await devtools.send("Input.insertText", { text: "你" });
  await expect(timeline(page)).toHaveValue("0");
});

test("a deep stack folds, and unfolds on request", async ({ page }) => {
  await write(page, "def down(n)\n  return choose(1) if n == 0\n  down(n - 1)\nend\ndown(500)\n");
  await tab(page, "Stack").click();
  await pick(page, "More", "Go to…");
  await page.getByLabel("Number of values tried").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("501 calls")).toBeVisible();
  const shown = await page.locator(".call").count();
  expect(shown).toBeLessThan(100);
  await page.getByRole("button", { name: /more calls/ }).click();
  await expect(page.locator(".call")).toHaveCount(shown + 50);
  await expectAccessible(page);
});

test("a resume is drawn in the text and between two stacks, over the saved continuations", async ({ page }) => {
  await write(page, ownAmb);
  await button(page, "Next resume").click();
  await expect(page.locator(".leap")).toContainText("k2");
  await expect(page.locator(".code-left")).toContainText("$saved.pop.call");
  await expect(litLine(page)).toHaveText("    end");
  await expect(page.locator(".frames-discarded .frame-name")).toHaveText(["main", "must", "retreat"]);
  await expect(page.locator(".frames-restored .frame-name").last()).toHaveText("block in pick");

  const saved = page.getByRole("region", { name: "Saved continuations" });
  await expect(saved.locator(".saved-name")).toHaveText(["k1", "k2"]);
  await saved.getByText("k1").click();
  await expect(saved).toContainText("Lands on line 9");
  await expectAccessible(page);
  await button(page, "Back").click();
  await expect(page.locator(".leap")).toHaveCount(0);
});

test("a deep saved stack unfolds too", async ({ page }) => {
  await write(page, "def down(n) = n == 0 ? callcc { |k| $k = k } : down(n - 1)\ndown(300)\nputs 1\n");
  await button(page, "Run").click();
  const saved = page.getByRole("region", { name: "Saved continuations" });
  await saved.getByText("k1", { exact: true }).click();
  await expect(saved).toContainText("Lands on line");
  const shown = await saved.locator(".frame").count();
  await saved.getByRole("button", { name: /more frames/ }).click();
  await expect(saved.locator(".frame")).toHaveCount(shown + 50);
});

test("a frame that has returned slides off the stack", async ({ page }) => {
  await write(page, "def half(n) = n / 2\np half(4)\nputs 1\n");
  await button(page, "Next return").click();
  await expect(page.locator(".frame-returned")).toBeVisible();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Step").dispatchEvent("click");
  await expect(page.locator(".frame-leaving")).toContainText("half");
  await page.clock.resume();
  await expect(page.locator(".frame-leaving")).toHaveCount(0);
});

test("markup in a program stays text", async ({ page }) => {
  await write(page, 'tag = "<img src=x onerror=alert(1)>"\nputs tag\n');
  await button(page, "Run").click();
  await expect(answer(page)).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("clues that conflict are marked, and one history undoes edits from the text and the clue list", async ({
  page,
}) => {
  await write(page, "side = choose(1..9)\nmust side > 5\nmust side.even?\nmust side < 3\n");
  await expect(page.locator(".code-conflict")).toHaveText(["must side > 5", "must side < 3"]);
  await tab(page, "Clues").click();
  await page.getByRole("switch").last().click();
  await expect(page.getByRole("switch").last()).not.toBeChecked();
  await tab(page, "Program").click();
  await expect(page.locator(".code-conflict")).toHaveCount(0);
  await program(page).press("ControlOrMeta+z");
  await expect(page.locator(".code-conflict")).toHaveCount(2);
  await program(page).press("ControlOrMeta+z");
  await expect(program(page)).toContainText("fletcher");
});

test("a selection that comes with the focus is kept, in each document that is opened", async ({ page }) => {
  await write(page, "p 1");
  await button(page, "Examples and drafts").click();
  await page.getByText("Recursive Hanoi").click();
  await expect(page.getByRole("heading", { name: "Recursive Hanoi", level: 1 })).toBeVisible();
  await expect(timeline(page)).not.toHaveAttribute("max", "0");
  await program(page).fill("p 2");
  await expect(program(page)).toHaveText("p 2");
});

test("a value beside its assignment leaves the name out, and is not given if the line says it", async ({ page }) => {
  await write(page, "size = 3\ntwice = size * 2\ndef half(n) = n / 2\nhalf(twice)");
  await button(page, "Next call").click();
  const hints = () => page.locator("[data-hint]").evaluateAll((lines) => lines.map((line) => line.dataset.hint));
  await expect.poll(hints).toEqual(["→ 6", "n = 6"]);
});
