// Starts the site's own worker.

import { chooseBackend, Connection } from "../connection.js";
import type { Backend, ToolService } from "../protocol.js";
import { Refusal } from "../refusal.js";

export type Tools = Connection<ToolService>;

/** `backend` is the players', whose files the browser has already. */
export async function openTools(backend: Backend | null): Promise<Tools> {
  if (location.protocol === "file:") throw new Refusal("this needs the site to be served; scripts/web does that");
  const chosen = backend ?? (await chooseBackend());
  const locate = (name: string) => new URL(`cube-reel/${name}`, document.baseURI).href;
  return Connection.open<ToolService>(locate, chosen, new URL(`tools-${chosen}.js`, document.baseURI).href);
}
