// A static file server for the playground, the tests and the benchmarks.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds index.html and dist/. */
export const root = fileURLToPath(new URL("..", import.meta.url));

const contentTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A client has ten seconds to send a whole request. Node's own limit is five minutes. */
const limits = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 1_000 };

/** The file of the site that a URL's path names. Nothing else in the project is served. */
export function siteFile(path) {
  if (path === "/" || path === "/index.html") return join(root, "index.html");
  return /^\/dist\/\w[\w.-]*$/.test(path) ? join(root, path) : undefined;
}

/**
 * Listens on a free port of the loopback address, unless told otherwise.
 * @param {{ host?: string, port?: number, locate?: (path: string) => string | undefined }} options
 */
export async function serve({ host = "127.0.0.1", port = 0, locate = siteFile } = {}) {
  const server = createServer(limits, async (request, response) => {
    const file = locate(request.url.split("?")[0]);
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
      return;
    }
    const type = contentTypes[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
