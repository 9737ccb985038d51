// Modules that tools/build.mjs makes.

declare module "ambler:go" {
  export interface Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** Runs the wasm_exec.js of the Go that built the wasm, with `scope` as its global object. */
  export default function installGo(scope: object): new () => Go;
}

declare module "ambler:worker" {
  /** worker.ts as one classic script. */
  const source: string;
  export default source;
}

declare module "ambler:packed-wasm" {}
