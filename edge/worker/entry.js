// The edge on Cloudflare Workers. Cloudflare serves the site's files itself, and calls
// this only for other paths. Go starts here, in the global scope, because start-up is
// allowed a second of CPU and a request on the free plan only 10 ms.
import module from "./edge.wasm";
import installGo from "./go.js";

// In the global scope, Workers forbid random bytes and timers, and their clocks read 0, at which Go refuses to
// start. Later the clocks move only with I/O. The edge needs none of the three, so Go's runtime gets stand-ins.
let readings = 0;
const Go = installGo({
  crypto: { getRandomValues: (bytes) => bytes.set(bytes.map(() => Math.random() * 256)) }, // only to seed maps
  performance: { now: () => ++readings / 1000 },
  setTimeout: () => 0,
  clearTimeout: () => {},
});
const go = new Go();
go.run(new WebAssembly.Instance(module, go.importObject));

export default {
  fetch(request) {
    const { status, headers, body } = globalThis.amblerEdge(request.method, request.url);
    return new Response(body, { status, headers });
  },
};
