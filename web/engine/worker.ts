// The worker's script, in a browser or in Node: a Host, behind Comlink.
import { type Endpoint, expose } from "comlink";
import { Host, type Listener } from "./host.js";
import { compile, type Wasm } from "./load.js";
import { asEndpoint, nodeModule } from "./node.js";

const parent = nodeModule("node:worker_threads")?.parentPort;
const endpoint = parent ? asEndpoint(parent) : (globalThis as unknown as Endpoint);
let host: Host;

/** What the worker posts by itself, beside Comlink's replies and in order with them. */
export interface Report {
  report: Parameters<Listener>;
}

const service = {
  /** Takes a lock and never gives it back, so that whoever waits for it learns of this worker's death. */
  holdLock: (name: string) =>
    new Promise<void>((held, refused) => {
      navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
    }),
  async start(wasm: Wasm) {
    const module = await compile(wasm);
    host = await Host.start(module, (...report) => endpoint.postMessage({ report } satisfies Report));
    // The first program pays for loading Ruby's library. An empty one does so while the caller is still getting ready.
    setTimeout(() => host.call(0, "run", { source: "" }, false));
    return module;
  },
  call: (...call: Parameters<Host["call"]>) => host.call(...call),
  cancel: (id: number) => host.cancel(id),
};

export type Service = typeof service;

expose(service, endpoint);
