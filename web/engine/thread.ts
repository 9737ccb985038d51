// Puts a Host on a thread: a worker where one is allowed, and otherwise this one.
import workerSource from "ambler:worker";
import { type Endpoint, type Remote, wrap } from "comlink";
import { Host, type Listener } from "./host.js";
import { compile, type Wasm } from "./load.js";
import { asEndpoint, nodeModule } from "./node.js";
import type { Report, Service } from "./worker.js";

export type Thread = Pick<Host, "call" | "cancel" | "close">;

export interface Started {
  thread: Thread;
  /** The wasm as compiled, for starting another thread with no download. */
  module: WebAssembly.Module;
}

interface Spawned {
  endpoint: Endpoint;
  /** Rejects when the worker has failed or gone. */
  death: Promise<never>;
  terminate(): void;
  /** Called once the engine has started in it. */
  settle(service: Remote<Service>): void;
}

function spawnInNode(): Spawned | undefined {
  const threads = nodeModule("node:worker_threads");
  if (!threads) return undefined;
  // The worker keeps next to nothing, and by default would let tens of megabytes of sent replies pile up.
  const resourceLimits = { maxYoungGenerationSizeMb: 3 };
  const worker = new threads.Worker(workerSource, { eval: true, execArgv: [], resourceLimits });
  const port = asEndpoint(worker);
  const death = new Promise<never>((_, reject) => {
    worker.once("error", reject);
    worker.once("exit", () => reject(new Error("its thread ended")));
  });
  // An idle engine lets Node exit; while there are calls, the connection's watchdog timer holds it.
  return { endpoint: port, death, terminate: () => worker.terminate(), settle: () => worker.unref() };
}

let workerURL: string | undefined;

function spawnInBrowser(): Spawned {
  // A classic worker from a Blob is the one kind that starts from disk and in a sandboxed frame.
  workerURL ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(workerURL);
  let die: (cause: Error) => void;
  const death = new Promise<never>((_, reject) => {
    die = reject;
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    die(new Error(event.message ?? "its worker was refused"));
  });
  async function watch(service: Remote<Service>) {
    const lock = `ambler-${crypto.randomUUID()}`;
    await service.holdLock(lock);
    await navigator.locks.request(lock, () => die(new Error("its worker was stopped")));
  }
  // Where there are no locks (plain http, a sandbox), the connection's watchdog notices a death, only later.
  return {
    endpoint: worker,
    death,
    terminate: () => worker.terminate(),
    settle: (service) => watch(service).catch(() => {}),
  };
}

function spawn(): Spawned | undefined {
  try {
    return spawnInNode() ?? spawnInBrowser();
  } catch {
    return undefined;
  }
}

/** Gives nothing where a worker is refused. */
async function startWorker(wasm: Wasm, listener: Listener, onDeath: (cause: unknown) => void) {
  const worker = spawn();
  if (!worker) return undefined;
  const service = wrap<Service>(worker.endpoint);
  worker.endpoint.addEventListener("message", (event) => {
    const { report } = (event as MessageEvent<Partial<Report>>).data;
    if (report) listener(...report);
  });
  let module: WebAssembly.Module | undefined;
  try {
    module = await Promise.race([service.start(wasm), worker.death.catch(() => undefined)]);
  } finally {
    if (!module) worker.terminate();
  }
  if (!module) return undefined;
  worker.death.catch(onDeath);
  worker.settle(service);
  return { thread: { call: service.call, cancel: service.cancel, close: worker.terminate }, module };
}

export async function startThread(wasm: Wasm, listener: Listener, onDeath: (cause: unknown) => void): Promise<Started> {
  const inWorker = await startWorker(wasm, listener, onDeath);
  if (inWorker) return inWorker;
  const module = await compile(wasm);
  return { thread: await Host.start(module, listener), module };
}
