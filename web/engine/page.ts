// dist/boot.js: starts the engine while the page's own script is still on its way, and loads the other parts of dist/.
// It works over http, from disk, in a sandboxed frame and in the single file, which has all the parts inside.
import { Engine } from "./engine.js";
import { notFetched, unpack } from "./load.js";

export type { CallOptions } from "./connection.js";
export type { Engine } from "./engine.js";
export { EngineError } from "./errors.js";
export type { MoveOptions, QueryArgs, QueryName, QueryResult, Stepper } from "./stepper.js";

const ownScript = (document.currentScript as HTMLScriptElement | null)?.src;
const beside = (name: string) => new URL(name, ownScript).href;

function loadScript(name: string): Promise<void> {
  const script = Object.assign(document.createElement("script"), { src: beside(name) });
  return new Promise<void>((resolve, reject) => {
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${script.src} could not be fetched`));
    document.head.append(script);
  }).finally(() => script.remove());
}

async function startEngine(): Promise<Engine> {
  if (globalThis.amblerWasm) return Engine.start(unpack);
  const startPacked = () => Engine.start(() => loadScript("ambler.wasm.js").then(unpack));
  if (location.protocol === "file:" || globalThis.origin === "null") return startPacked();
  // Many hosts do not compress wasm. Over a network, the packed script is then a third of the wait.
  const onlyCompressed = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  // A Content-Security-Policy, too, may allow scripts and still refuse a fetch.
  return Engine.start(async () => ({ url: beside("ambler.wasm"), onlyCompressed })).catch((error) =>
    error.cause?.name === notFetched ? startPacked() : Promise.reject(error),
  );
}

let early: Promise<Engine> | undefined = startEngine();
early.catch(() => {}); // whoever takes it hears of the failure

/** The engine, with its thread started. After a failure, calling it again tries again. */
export function createPageEngine(): Promise<Engine> {
  const engine = early ?? startEngine();
  early = undefined;
  return engine;
}

/** What a script of dist/ leaves in a global, once it has been loaded. After a failure, calling it again tries again. */
export async function loadPart<Part>(script: string, global: string): Promise<Part> {
  if (!Reflect.get(globalThis, global)) await loadScript(script);
  const part: Part | undefined = Reflect.get(globalThis, global);
  if (!part) throw new Error(`${script} does not belong to this release`);
  return part;
}
