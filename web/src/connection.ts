// Starts the engine in a worker, with WebGPU or WebGL2, and calls its functions.

import { type Asset, type Backend, type Call, FONTS, type FromWorker, type Service, type Start } from "./protocol.js";
import { Refusal } from "./refusal.js";

/** Gives the address of one of the player's files. */
export type Locate = (name: string) => string;

export async function chooseBackend(): Promise<Backend> {
  // A browser may know WebGPU and still have no adapter for it.
  const { gpu } = navigator as { gpu?: { requestAdapter(): Promise<unknown> } };
  const adapter = await gpu?.requestAdapter().catch(() => null);
  return adapter ? "webgpu" : "webgl";
}

/** A page on a disk may run scripts but fetch nothing, so there a script carries the files. */
function unpack(address: string): Promise<Record<string, Blob>> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.addEventListener("cube-reel-files", (event) => {
      const packed = Object.entries((event as CustomEvent<Record<string, string>>).detail);
      const blobOf = (base64: string) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      resolve(Object.fromEntries(packed.map(([name, base64]) => [name, blobOf(base64)])));
      script.remove();
    });
    script.addEventListener("error", () => reject(new Error(`cannot read ${address}`)));
    document.head.append(script);
  });
}

async function compile(asset: Asset): Promise<WebAssembly.Module> {
  if (asset instanceof Blob) return WebAssembly.compile(await asset.arrayBuffer());
  const response = await fetch(asset).catch(() => undefined);
  if (!response?.ok) throw new Error(`cannot fetch ${asset}`);
  // Some hosts do not know the type, and streaming insists on it.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

function startWorker(script: Asset): Worker {
  if (typeof script === "string" && new URL(script).origin === location.origin) return new Worker(script);
  // A worker's own script cannot come from another site, but what that imports can.
  const text = typeof script === "string" ? `importScripts(${JSON.stringify(script)})` : script;
  return new Worker(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

export class Connection<Offered extends Service> {
  onProgress: (fraction: number) => void = () => undefined;
  onLoss: () => void = () => undefined;
  readonly #worker: Worker;
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #calls = 0;
  /** Why it takes no more calls. */
  #end: Error | undefined;

  /** `script` is the address of another worker than the players' own. */
  static async open<Offered extends Service>(
    locate: Locate,
    backend: Backend,
    script?: string,
  ): Promise<Connection<Offered>> {
    if (typeof OffscreenCanvas === "undefined" || typeof WebAssembly === "undefined") {
      throw new Error("this browser is too old to draw the puzzle: it lacks OffscreenCanvas or WebAssembly");
    }
    const stem = `cube-reel-${backend}`;
    const isOnDisk = locate(`${stem}.js`).startsWith("file:");
    const unpacked = isOnDisk ? await unpack(locate(`${stem}-local.js`)) : {};
    const find = (name: string): Asset => unpacked[name] ?? locate(name);

    const connection = new Connection<Offered>(startWorker(script ?? find(`${stem}.js`)));
    const assets = { rest: find(`${stem}-rest.wasm`), ...Object.fromEntries(FONTS.map((font) => [font, find(font)])) };
    try {
      const module = await compile(find(`${stem}.wasm`));
      connection.#worker.postMessage({ backend, module, assets } satisfies Start);
    } catch (error) {
      connection.close();
      throw error;
    }
    return connection;
  }

  private constructor(worker: Worker) {
    this.#worker = worker;
    worker.addEventListener("message", (event: MessageEvent<FromWorker>) => this.#receive(event.data));
    worker.addEventListener("error", (event) => this.close(new Error(event.message || "cannot start the worker")));
  }

  call<Name extends keyof Offered & string>(
    name: Name,
    argument: Parameters<Offered[Name]>[0],
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      const id = this.#calls++;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, name, argument } satisfies Call);
    });
  }

  /** Stops whatever it is doing, at once. */
  close(reason: Error = new Refusal("cancelled")): void {
    this.#end ??= reason;
    this.#worker.terminate();
    for (const call of this.#waiting.values()) call.reject(reason);
    this.#waiting.clear();
  }

  #receive(message: FromWorker): void {
    if (this.#end) return;
    if (message.kind === "progress") return this.onProgress(message.fraction);
    if (message.kind === "loss") return this.onLoss();
    const call = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.kind === "result") call?.resolve(message.value);
    else call?.reject(message.kind === "refusal" ? new Refusal(message.message) : new Error(message.message));
  }
}
