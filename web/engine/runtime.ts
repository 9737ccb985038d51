// Starts the Go program in wasm/.
import installGo from "ambler:go";

/** The methods of Go's bridge.Session. Each gives JSON, or null for "not yet". A list is a part of a reply to come. */
export interface Session {
  start(id: number, name: string, args: unknown): string | null;
  advance(id: number): string | null;
  progress(id: number): string | null;
  cancel(id: number): string | null;
}

export async function startSession(module: WebAssembly.Module): Promise<Session> {
  // Go gets a global object of its own, so that it leaves nothing in the page and engines do not meet.
  const scope = { Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder };
  const go = new (installGo(scope))();
  go.env = { GOGC: "600" }; // see wasm/main_js.go
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  if ("ambler" in scope) return scope.ambler as Session;
  await ended;
  throw new Error("the wasm ended as it started");
}
