import { expect, test } from "./helpers";
import { program } from "./page";

test("nesting up to the limit runs within the browser's stack, and past it is refused", async ({ page }) => {
  await page.goto("/#example=fibonacci");
  const nested = (levels: number) => `# Depth ${levels}\n${'"#{'.repeat(levels)}1${'}"'.repeat(levels)}`;
  await program(page).fill(nested(500));
  await expect(page).toHaveTitle("Depth 500 · Ambler");
  await program(page).fill(nested(501));
  await expect(page.getByText("limit of 500 levels").first()).toBeVisible();
});

test("one click mends curly quotes and full-width punctuation", async ({ page }) => {
  await page.goto("/#example=fibonacci");
  await program(page).fill("puts（“你好，世界”）");
  await page.getByRole("button", { name: "Use plain punctuation" }).first().click();
  await expect(program(page)).toContainText('puts("你好，世界")');
});
