// What must be downloaded for a first answer, and how soon that comes.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { served, server, withBrowser, withPeer } from "./browser.mjs";
import { checked, programText } from "./peers.mjs";
import { attempt, figure, limited, median, section } from "./timing.mjs";

export const startPeers = ["ambler", "swipl-wasm", "clingo-wasm", "trealla", "tau-prolog", "minizinc-gecode"];

const servedKilobytes = () =>
  [...served].reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000;

const firstAnswer = (peer) =>
  withPeer(
    peer,
    {},
    async (solve) => checked("dwelling", await solve(programText(peer, "dwelling"), 1)).sinceNavigation,
  );

/** When the whole playground, opened on the five floors, first holds some text. */
const pageShows = (text) =>
  withBrowser(async (page) => {
    // The page notes the time itself: polling it from outside would slow its start.
    await page.addInitScript((text) => {
      window.shown = new Promise((resolve) => {
        const look = () => document.body?.textContent.includes(text) && resolve(performance.now());
        new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true });
      });
    }, text);
    await page.goto(`${server.url}#example=dwelling`);
    return limited(page.evaluate("shown"));
  });

async function row(name, once) {
  served.clear();
  const ms = await attempt(name, () => median(once));
  return [name, figure(servedKilobytes()), figure(ms)];
}

export async function startTable(chosen) {
  const rows = [];
  for (const peer of chosen(startPeers)) rows.push(await row(peer, () => firstAnswer(peer)));
  const [, , textMs] = await row("the text", () => pageShows("baker"));
  rows.push(await row("Ambler's whole page", () => pageShows("xactly one")));
  const note = `From navigation, in a new browser and over loopback, to the answer of the five floors. The page shows the program after ${textMs} ms, without waiting for the engine.`;
  return section("Download and start", note, ["Engine", "Gzipped KB", "First answer, ms"], rows);
}
