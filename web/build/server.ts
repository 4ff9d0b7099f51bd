// Serves a folder to this machine alone, compressed as most hosts would.

import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string | undefined> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export interface Served {
  server: Server;
  /** Ends in a slash. */
  address: string;
}

/** Port 0 takes any that is free. */
export async function serve(folder: string, port: number): Promise<Served> {
  const packed = new Map<string, { bytes: Buffer; gzipped: Buffer }>();
  const gzipOf = (path: string, bytes: Buffer): Buffer => {
    const known = packed.get(path);
    const gzipped = known?.bytes.equals(bytes) ? known.gzipped : gzipSync(bytes, { level: 9 });
    packed.set(path, { bytes, gzipped });
    return gzipped;
  };
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const asked = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname).replaceAll("\\", "/");
    // It begins with a slash, so that no `..` is left to lead out of the folder.
    const path = join(folder, posix.normalize(asked), asked.endsWith("/") ? "index.html" : "");
    const bytes = await readFile(path);
    const takesGzip = request.headers["accept-encoding"]?.includes("gzip");
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      // Pages on other ports may load the player from here.
      ...(/[\\/](cube-reel[^\\/]*|Inter-[^\\/]*)$/.test(path) && { "access-control-allow-origin": "*" }),
      ...(takesGzip && { "content-encoding": "gzip" }),
    });
    response.end(takesGzip ? gzipOf(path, bytes) : bytes);
  };
  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(404).end("Not found\n"));
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return { server, address: `http://localhost:${(server.address() as AddressInfo).port}/` };
}
