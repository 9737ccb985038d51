// What the wide set does in the playground. Each action gives what a user waits, in milliseconds: from
// a navigation or a click until the outcome is laid out. The page times itself, since a driver's round
// trips and the wait for the next frame would swamp the quick ones.

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs in the page before its own scripts. */
function installStopwatch() {
  const when = (isShown) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isShown()) return;
        observer.disconnect();
        document.body.getBoundingClientRect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  const step = () => document.querySelector(".timeline input")?.ariaValueText.split(" /")[0];
  window.opened = when(() => document.querySelector(".narration .icon"));
  window.openedLate = when(() => (step() ?? "0") !== "0");
  window.timeMove = async (control) => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const [before, start] = [step(), performance.now()];
    const moved = when(() => step() !== before);
    control.click();
    return (await moved) - start;
  };
}

async function open(page, link, moment = "opened") {
  await page.addInitScript(installStopwatch);
  await page.goto(link);
  return page.evaluate(moment);
}

export const pageActions = {
  open: (page, link) => open(page, link),

  late: (page, link, size) => open(page, `${link}&step=${size}`, "openedLate"),

  async run(page, link) {
    await open(page, link);
    return button(page, "Run").evaluate((run) => timeMove(run));
  },

  solve: (page, link) => pageActions.run(page, `${link}&strategy=propagate`),

  async step(page, link, size) {
    await pageActions.late(page, link, size);
    return button(page, "Step").evaluate(async (step) => {
      let total = 0;
      for (let i = 0; i < 100; i++) total += await timeMove(step);
      return total;
    });
  },

  async export(page, link) {
    await open(page, link);
    await button(page, "Share").click();
    await page.getByRole("tab", { name: "Picture" }).click();
    return button(page, "Save SVG").evaluate(async (save) => {
      // The file is ready when the page makes an address for it.
      const ready = new Promise((resolve) => {
        URL.createObjectURL = () => resolve(performance.now());
      });
      const start = performance.now();
      save.click();
      return (await ready) - start;
    });
  },
};
