// The one worker of a page, and the loop in which it draws whichever players have changed.

import { chooseBackend, Connection, type Locate } from "../connection.js";
import type { Backend, PlayerService, Report, Update } from "../protocol.js";
import { messageOf } from "../refusal.js";

/** A player, as the stage sees it. */
export interface Client {
  readonly id: number;
  /** What it has for the worker at this time in milliseconds, if anything. */
  takeUpdate(now: number): Update | undefined;
  receive(report: Report): void;
  /** The worker has gone, and the next knows nothing of it. */
  reconnect(): void;
}

/** A device that is lost so often within so many milliseconds is given up. */
const MOST_LOSSES = 3;
const LOSS_WINDOW = 20_000;
/** Milliseconds for the browser to bring its graphics back. */
const RECOVERY = 300;
/** Work that nobody wants any more is stopped once it has taken so many milliseconds. */
const PATIENCE = 1500;

export class Stage {
  /** Which is in use, once that is known. */
  backend: Backend | undefined;
  readonly #locate: Locate;
  readonly #clients = new Set<Client>();
  /** Those that may have an update. */
  readonly #awake = new Set<Client>();
  #removed: number[] = [];
  #worker: Promise<Connection<PlayerService>> | undefined;
  /** Changes with each new worker, so that an old one's answers are dropped. */
  #generation = 0;
  #losses: number[] = [];
  #isRunning = false;
  /** Those that the worker is busy with. */
  #asked: Client[] = [];

  constructor(locate: Locate) {
    this.#locate = locate;
  }

  add(client: Client): void {
    this.#clients.add(client);
    // It loads while the page is laid out. A failure is shown by whoever first needs it.
    this.#connect().catch(() => undefined);
  }

  remove(client: Client): void {
    this.#clients.delete(client);
    this.#awake.delete(client);
    this.#removed.push(client.id);
  }

  wake(client: Client): void {
    if (!this.#clients.has(client)) return;
    this.#awake.add(client);
    if (!this.#isRunning) void this.#run();
  }

  /** Its settings have changed, so a solver that runs for the old ones need not finish. */
  supersede(client: Client): void {
    const asked = this.#asked;
    if (!asked.includes(client)) return;
    setTimeout(() => {
      if (this.#asked === asked) this.#restart();
    }, PATIENCE);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    // Whatever else the page does in this task goes into the same update.
    await Promise.resolve();
    let now = performance.now();
    while (this.#awake.size > 0) {
      await this.#exchange(now);
      if (this.#awake.size > 0) now = await nextFrame();
    }
    this.#isRunning = false;
  }

  async #exchange(now: number): Promise<void> {
    const generation = this.#generation;
    try {
      const worker = await this.#connect();
      const pending = [...this.#awake].map((client) => ({ client, update: client.takeUpdate(now) }));
      this.#awake.clear();
      const updates = pending.flatMap(({ update }) => update ?? []);
      if (updates.length === 0) return;
      const asked = (this.#asked = pending.filter(({ update }) => update).map(({ client }) => client));
      const reports = await worker.call("update", { updates, removed: this.#removed.splice(0) });
      this.#asked = [];
      reports.forEach((report, index) => asked[index]?.receive(report));
      if (reports.some((report) => report.hasCrashed)) this.#restart();
    } catch (error) {
      if (generation === this.#generation) this.#fail(messageOf(error));
    }
  }

  #connect(): Promise<Connection<PlayerService>> {
    return (this.#worker ??= this.#openAny());
  }

  async #openAny(): Promise<Connection<PlayerService>> {
    if (this.#losses.length > 0) await new Promise((resolve) => setTimeout(resolve, RECOVERY));
    const isWebGpuSpent = this.#losses.length >= MOST_LOSSES;
    if (!isWebGpuSpent && (await chooseBackend()) === "webgpu") {
      // An adapter that a page is offered may still not work in its worker.
      const worker = await this.#open("webgpu").catch(() => undefined);
      if (worker) return worker;
    }
    return this.#open("webgl");
  }

  async #open(backend: Backend): Promise<Connection<PlayerService>> {
    const worker = await Connection.open<PlayerService>(this.#locate, backend);
    await worker.call("open", null).catch((error: unknown) => {
      worker.close();
      throw error;
    });
    worker.onLoss = () => this.#recover();
    this.backend = backend;
    return worker;
  }

  #recover(): void {
    const now = performance.now();
    this.#losses = [...this.#losses.filter((time) => now - time < LOSS_WINDOW), now];
    if (this.#losses.length < 2 * MOST_LOSSES) this.#restart();
    else this.#fail("the browser keeps losing its graphics device; load the page again");
  }

  #disconnect(): void {
    this.#worker?.then((worker) => worker.close()).catch(() => undefined);
    this.#worker = undefined;
    this.#generation += 1;
    this.#asked = [];
  }

  #restart(): void {
    this.#disconnect();
    for (const client of this.#clients) client.reconnect();
  }

  /** A player whose settings change then tries again. */
  #fail(error: string): void {
    this.#disconnect();
    this.#awake.clear();
    for (const client of this.#clients) client.receive({ error, hasCrashed: true, refusals: [] });
  }
}

/** A hidden page gets no frames, but its scripts may still be waiting for their players. */
function nextFrame(): Promise<number> {
  return new Promise((resolve) => {
    if (document.hidden) setTimeout(() => resolve(performance.now()), 250);
    else requestAnimationFrame(resolve);
  });
}
