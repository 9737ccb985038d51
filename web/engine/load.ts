// The ways in which the wasm arrives.
import { nodeModule } from "./node.js";

/** Wasm that the engine's thread is to fetch, so that a busy page does not hold it up. */
export interface Download {
  url: string;
  /** Gives up on a response that is not compressed. */
  onlyCompressed?: boolean;
}

export type Wasm = WebAssembly.Module | ArrayBuffer | Download;

/** The name of the error for a download that was refused or given up. Unlike a class, it crosses threads. */
export const notFetched = "NotFetchedError";

declare global {
  /** Set by dist/ambler.wasm.js: the wasm, gzipped, in base64. */
  var amblerWasm: string | undefined;
}

function giveUp(url: string): never {
  throw Object.assign(new Error(`${url} could not be fetched`), { name: notFetched });
}

async function download({ url, onlyCompressed }: Download): Promise<WebAssembly.Module> {
  const files = url.startsWith("file:") && nodeModule("node:fs/promises");
  if (files) return WebAssembly.compile(await files.readFile(new URL(url)));
  // On a slow link, the page that shows the text should arrive first.
  const response = await fetch(url, { priority: "low" }).catch(() => giveUp(url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  if (onlyCompressed && !response.headers.has("content-encoding")) {
    await response.body?.cancel();
    giveUp(url);
  }
  // It compiles while it downloads, if the server names the type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

export async function compile(wasm: Wasm): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  return "url" in wasm ? download(wasm) : WebAssembly.compile(wasm);
}

/** Unpacks what dist/ambler.wasm.js has left. The worker compiles it. */
export function unpack(): Promise<Wasm> {
  if (!globalThis.amblerWasm) throw new Error("ambler.wasm.js does not hold the engine");
  const text = atob(globalThis.amblerWasm);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
