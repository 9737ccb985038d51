// The tables that set Ambler beside its peers, from a program's text to all its solutions.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { benchFile, withPeer } from "./browser.mjs";
import { attempt, figure, geometricMean, limitMs, median, ratio, section } from "./timing.mjs";

export const workloads = JSON.parse(readFileSync(benchFile("workloads.json"), "utf8"));

export const groups = {
  written: { title: "As written, in the same search order", peers: ["ambler", "swipl-wasm"] },
  solving: {
    title: "Solving, with propagation",
    peers: ["ambler", "swipl-wasm", "clingo-wasm", "minizinc-gecode"],
    options: { propagation: true },
  },
  everyday: {
    title: "Everyday searches: auto against the same program as written",
    peers: ["ambler", "as-written"],
    options: { propagation: true },
  },
  ruby: { title: "Plain Ruby", peers: ["ambler", "ruby-wasm"] },
  amb: { title: "A program's own amb, against native CRuby", peers: ["ambler", "cruby"], options: { own: true } },
};

const languages = {
  "swipl-wasm": "prolog/%.pl",
  trealla: "prolog/%.pl",
  "tau-prolog": "prolog/%.pl",
  "clingo-wasm": "clingo/%.lp",
  "minizinc-gecode": "minizinc/%.mzn",
};

const programFile = (peer, name) => benchFile(`programs/${(languages[peer] ?? "ruby/%.rb").replace("%", name)}`);
export const programText = (peer, name) => readFileSync(programFile(peer, name), "utf8");

/** Passes a result on if it is the workload's known answer. */
export function checked(name, result) {
  const { count, first } = workloads[name];
  if (result.count === count && (!first || String(result.first) === String(first))) return result;
  throw new Error(`wrong answer: ${JSON.stringify(result)}`);
}

async function inCRuby(name) {
  const args = [benchFile("drivers/cruby.rb"), programFile("cruby", name)];
  return JSON.parse((await promisify(execFile)("ruby", args, { timeout: limitMs })).stdout);
}

function time(peer, name) {
  const { group, repeat = 1 } = workloads[name];
  const sample = (solve) => median(async () => checked(name, await solve()).ms);
  if (peer === "cruby") return sample(() => inCRuby(name));
  return withPeer(peer, groups[group].options ?? {}, (solve) => sample(() => solve(programText(peer, name), repeat)));
}

export async function peerTable(group, chosen) {
  const peers = chosen(groups[group].peers);
  const rows = [];
  const leads = [];
  for (const name of chosen(Object.keys(workloads).filter((name) => workloads[name].group === group))) {
    const times = new Map();
    for (const peer of peers) times.set(peer, await attempt(`${peer} ${name}`, () => time(peer, name)));
    const best = Math.min(...peers.filter((peer) => peer !== "ambler").map((peer) => times.get(peer)));
    leads.push(best / times.get("ambler"));
    const { repeat } = workloads[name];
    rows.push([repeat ? `${name}, ${repeat} times` : name, ...[...times.values()].map(figure), ratio(leads.at(-1))]);
  }
  rows.push(["Geometric mean", ...peers.map(() => ""), ratio(geometricMean(leads))]);
  const note = "Medians in ms. The lead is the best peer's time over Ambler's: below 1x, Ambler loses.";
  return section(groups[group].title, note, ["Workload", ...peers, "Lead"], rows);
}
