// The page's side of one player: what is still to be sent to the worker, and what it last reported.

import type { Action, Loaded, Report, Source, Status, Update } from "../protocol.js";
import type { Client, Stage } from "./stage.js";

/** After a longer gap between frames, a film goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

export interface Owner {
  source(): Source;
  /** The actions that a newly loaded player begins with. */
  opening(): Action[];
  /** `before` is the status that this report replaces. */
  show(report: Report, before: Status | undefined): void;
}

let players = 0;

export class Remote implements Client {
  readonly id = players++;
  status: Status | undefined;
  loaded: Loaded | undefined;
  error: string | undefined;
  speed = 1;
  readonly #stage: Stage;
  readonly #owner: Owner;
  #needsSource = true;
  /** The settings have changed since the worker last had them. */
  #isNew = true;
  /** The player goes on from its last status, once it is loaded. */
  #keepsPlace = false;
  /** That of the drawn scramble, where the worker is told it again. */
  #keptSeed: string | undefined;
  #needsPicture = true;
  #actions: Action[] = [];
  #room: [number, number] = [0, 0];
  #isInView = false;
  #lastTime: number | undefined;
  /** Scripts that wait for an update, before it is sent and after. */
  #waiting: (() => void)[] = [];
  #sent: { update: Update; waiting: (() => void)[] } | undefined;

  constructor(stage: Stage, owner: Owner) {
    this.#stage = stage;
    this.#owner = owner;
  }

  get isInView(): boolean {
    return this.#isInView;
  }

  reload(keepsPlace: boolean): void {
    this.#keepsPlace = keepsPlace && (this.#keepsPlace || !this.#isNew) && !this.#sent?.update.source;
    this.#needsSource = this.#isNew = true;
    this.error = undefined;
    this.#stage.supersede(this);
    this.#stage.wake(this);
  }

  act(action: Action): void {
    // Only the last of a run of these matters.
    if (["drag", "seek"].includes(action[0]) && this.#actions.at(-1)?.[0] === action[0]) this.#actions.pop();
    this.#actions.push(action);
    this.#stage.wake(this);
  }

  resize(width: number, height: number): void {
    if (width === this.#room[0] && height === this.#room[1]) return;
    this.#room = [width, height];
    this.redraw();
  }

  redraw(): void {
    this.#needsPicture = true;
    this.#stage.wake(this);
  }

  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    this.#lastTime = undefined;
    this.#stage.wake(this);
  }

  /** Once all that has been asked so far is done. */
  updated(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#stage.wake(this);
    });
  }

  /** Nothing more will be done for now, so scripts need not wait. */
  stopWaiting(): void {
    for (const resolve of [...this.#waiting.splice(0), ...(this.#sent?.waiting ?? [])]) resolve();
  }

  takeUpdate(now: number): Update | undefined {
    const isSeen = this.#isInView && this.#room[0] > 0 && this.#room[1] > 0;
    const isAsked = this.#actions.length > 0 || this.#waiting.length > 0;
    const isStale = this.#needsSource || this.#needsPicture || this.status?.isMoving;
    if (this.error !== undefined) {
      this.#actions = [];
      this.stopWaiting();
      return undefined;
    }
    if (!isAsked && !(isSeen && isStale)) return undefined;

    const passed = this.status?.isMoving && isSeen && !this.#needsSource ? now - (this.#lastTime ?? now) : 0;
    const update: Update = {
      id: this.id,
      actions: [...(this.#needsSource ? this.#firstActions() : []), ...this.#actions.splice(0)],
      seconds: this.speed * Math.min(Math.max(passed / 1000, 0), LONGEST_FRAME_SECONDS),
      // Nobody sees a step that is made out of view.
      skipsMotion: reducedMotion.matches || !isSeen,
    };
    if (this.#needsSource) update.source = this.#source();
    if (isSeen) update.room = this.#room;
    this.#needsSource = this.#isNew = false;
    this.#needsPicture = !isSeen;
    this.#lastTime = now;
    this.#sent = { update, waiting: this.#waiting.splice(0) };
    return update;
  }

  receive(report: Report): void {
    const [before, waiting] = [this.status, this.#sent?.waiting ?? []];
    const isOutdated = this.#isNew && this.#sent !== undefined;
    this.#sent = undefined;
    if (report.loaded) this.loaded = { ...report.loaded, drawnSeed: report.loaded.drawnSeed ?? this.#keptSeed };
    // A fault of settings that have since changed is no longer one.
    if (!(isOutdated && report.error !== undefined)) {
      this.status = report.error === undefined ? report.status : undefined;
      this.error = report.error;
      this.#owner.show(report, before);
    }
    if (isOutdated) this.#waiting.push(...waiting);
    else for (const resolve of waiting) resolve();
    if (this.error !== undefined) this.stopWaiting();
    if (this.status?.isMoving || this.#waiting.length > 0) this.#stage.wake(this);
  }

  reconnect(): void {
    const wasLoading = this.#sent?.update.source !== undefined;
    this.#waiting.push(...(this.#sent?.waiting ?? []));
    // What was asked of settings that are still the same must be asked again.
    if (!this.#isNew) this.#actions.unshift(...(this.#sent?.update.actions ?? []));
    this.#keepsPlace = this.#isNew ? this.#keepsPlace : !wasLoading;
    this.#sent = undefined;
    this.#needsSource = true;
    this.#stage.wake(this);
  }

  #source(): Source {
    const source = this.#owner.source();
    const seed = (this.#keptSeed = this.#keepsPlace ? this.loaded?.drawnSeed : undefined);
    if (!this.#keepsPlace) return source;
    // After a loss, the same view.
    const camera = this.#isNew ? undefined : this.status?.camera;
    return { ...source, settings: { ...(seed && { seed }), ...source.settings, ...(camera && { camera }) } };
  }

  #firstActions(): Action[] {
    const opening = this.#owner.opening();
    if (!this.#keepsPlace || !this.status) return opening;
    const { turned, time, isPlaying } = this.status;
    const [state = "", setup = "", moves = ""] = turned;
    const place: Action = turned.length > 0 ? ["restore", state, setup, moves] : ["seek", time];
    return [...opening, place, ["command", isPlaying && turned.length === 0 ? "play" : "pause"]];
  }
}
