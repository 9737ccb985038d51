// The little of Node that the engine uses. It is looked up at run time, so bundlers see no import to resolve.
import type { Endpoint } from "comlink";
import nodeEndpoint, { type NodeEndpoint } from "comlink/dist/esm/node-adapter";

export interface NodeWorker extends NodeEndpoint {
  once(event: "error" | "exit", listener: (cause: unknown) => void): void;
  unref(): void;
  terminate(): void;
}

interface NodeModules {
  "node:fs/promises": { readFile(path: URL): Promise<Uint8Array<ArrayBuffer>> };
  "node:worker_threads": {
    parentPort: NodeEndpoint | null;
    Worker: new (
      source: string,
      options: { eval: true; execArgv: string[]; resourceLimits: Record<string, number> },
    ) => NodeWorker;
  };
}

/** One of Node's modules, or undefined in a browser. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return process?.getBuiltinModule?.(name);
}

export const asEndpoint: (port: NodeEndpoint) => Endpoint = nodeEndpoint;
