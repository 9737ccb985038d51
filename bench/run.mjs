// Times Ambler beside its peers, in one run, and prints the tables of docs/performance.md:
//   ./build.sh bench [NAME...]
// A name is a table, a workload, a peer or a path of the wide set, and narrows the run to those. The exit status is 1 on a wrong answer.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { server, withBrowser } from "./browser.mjs";
import { dataTable } from "./data.mjs";
import { memoryTable } from "./memory.mjs";
import { groups, peerTable, workloads } from "./peers.mjs";
import { startPeers, startTable } from "./start.mjs";
import { wideCases, widePaths, wideTable } from "./wide.mjs";

const args = process.argv.slice(2);
/** Those of the names that were asked for, or all of them if none was. */
const chosen = (names) =>
  names.some((name) => args.includes(name)) ? names.filter((name) => args.includes(name)) : names;

const tables = {
  ...Object.fromEntries(Object.keys(groups).map((group) => [group, () => peerTable(group, chosen)])),
  memory: memoryTable,
  start: () => startTable(chosen),
  data: dataTable,
  wide: () => wideTable(chosen),
};
const tableOf = (name) => workloads[name]?.group ?? (name in wideCases ? "wide" : name);
const peers = [...new Set([...Object.values(groups).flatMap((group) => group.peers), ...startPeers])];
const known = [...Object.keys({ ...tables, ...workloads, ...wideCases }), ...peers, ...widePaths];
const unknown = args.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`Unknown: ${unknown.join(" ")}\nThe names are: ${known.join(" ")}`);
  process.exit(2);
}

const go = execFileSync("go", ["env", "GOVERSION"], { encoding: "utf8" }).trim();
const chromium = await withBrowser((page) => page.context().browser().version());
console.log(`Measured on ${cpus().length} cores of ${cpus()[0].model}, with Chromium ${chromium} and ${go}.`);

const wanted = Object.keys(tables).filter((table) => args.map(tableOf).includes(table));
for (const table of wanted.length > 0 ? wanted : Object.keys(tables)) console.log(`\n${await tables[table]()}`);
server.close();
