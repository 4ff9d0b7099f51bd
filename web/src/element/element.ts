// The <cube-reel> element. api.ts says what each of its members is for.

import { SETTING_NAMES } from "#names";
import type { Controls, CubeReelMembers, Settings, Turned } from "../api.js";
import type { Locate } from "../connection.js";
import type { Action, Report, Source, Status } from "../protocol.js";
import {
  controlsOf,
  defineProperties,
  isOfTheMoves,
  isOn,
  OBSERVED,
  readAttributes,
  settingOf,
  writeAttribute,
} from "./attributes.js";
import { eventsOf } from "./events.js";
import { followKeys, followPointer, type Handled } from "./gestures.js";
import { reducedMotion, Remote } from "./remote.js";
import { Stage } from "./stage.js";
import { View } from "./view.js";
import { Watch } from "./watch.js";

const OWN_PROPERTIES = [
  ...["settings", "defaults", "files", "autoplay", "loop", "turnable", "controls"],
  ...["playbackRate", "currentTime", "currentStep", "turned"],
];
const MOST_SPEED = 100;

let stage: Stage;
let watch: Watch;
let properties: string[];

/** A server that renders the page may import this too, and has no elements. */
const Base = globalThis.HTMLElement ?? Object;

class CubeReel extends Base implements CubeReelMembers {
  static observedAttributes = OBSERVED;
  readonly #view = new View(this.attachShadow({ mode: "open" }), (action) => this.#remote.act(action));
  readonly #remote: Remote = new Remote(stage, {
    source: () => this.#source(),
    opening: () => this.#opening(),
    show: (report, before) => this.#show(report, before),
  });
  #defaults: Settings = {};
  #files: Record<string, Blob> = {};
  /** As JSON, to tell a real change from one of a CSS style. */
  #lastSettings = "";
  #lastCamera: string | null = null;
  readonly #onMotionChange = () => this.#remote.reload(true);

  constructor() {
    super();
    this.attachInternals().role = "group";
    const handled: Handled = {
      act: (action) => this.#remote.act(action),
      isTurnable: () => this.turnable,
      isPlaying: () => !this.paused,
      release: () => void this.#release(),
    };
    followPointer(this.#view.canvas, handled);
    followKeys(this.#view.canvas, handled);
    this.#view.onColourChange(() => {
      if (!this.#defaults.background) this.#remote.reload(true);
    });
  }

  connectedCallback(): void {
    stage.add(this.#remote);
    watch.add({ remote: this.#remote, view: this.#view });
    reducedMotion.addEventListener("change", this.#onMotionChange);
    this.#remote.reconnect();
    // What a script set before this element was defined hides the real property.
    for (const name of [...properties, ...OWN_PROPERTIES].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback(): void {
    stage.remove(this.#remote);
    watch.remove(this.#view);
    this.#remote.stopWaiting();
    reducedMotion.removeEventListener("change", this.#onMotionChange);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "controls") return this.#view.setControls(this.controls);
    if (name === "turnable") return this.#view.setTurnable(this.turnable);
    if (name === "loop" || name === "autoplay") {
      if (this.#remote.status) for (const action of this.#opening(name === "autoplay")) this.#remote.act(action);
      return;
    }
    const settings = JSON.stringify(readAttributes(this));
    if (settings !== this.#lastSettings) this.#reload(!isOfTheMoves(settingOf(name)));
    this.#lastSettings = settings;
  }

  #reload(keepsPlace: boolean): void {
    this.#view.setBusy(true);
    this.#remote.reload(keepsPlace);
  }

  #source(): Source {
    const settings = readAttributes(this);
    const ink = getComputedStyle(this).color;
    const ofPage = { background: "transparent", ...(ink.startsWith("rgb(") && { "text-color": ink }) };
    return {
      settings: reducedMotion.matches ? { ...settings, easing: "step", spin: "0" } : settings,
      defaults: this.#defaults.background ? this.#defaults : { ...ofPage, ...this.#defaults },
      files: this.#files,
    };
  }

  #opening(mayPlay = true): Action[] {
    const looping: Action = ["command", this.loop && !reducedMotion.matches ? "loop" : "once"];
    return mayPlay && this.autoplay && !reducedMotion.matches ? [looping, ["command", "play"]] : [looping];
  }

  #show(report: Report, before: Status | undefined): void {
    const view = this.#view;
    view.setBusy(false);
    view.showError(report.error);
    if (report.loaded) view.forgetHeight();
    view.showStatus(this.#remote.status);
    if (report.loaded) view.setAspect(report.loaded.aspect);
    for (const warning of report.loaded?.warnings ?? []) console.warn(`<cube-reel>: ${warning}`);
    if (report.picture) {
      view.showPicture(report.picture);
      watch.noteDrawn(view);
    }
    for (const event of eventsOf(report, before)) this.dispatchEvent(event);
  }

  async #release(): Promise<void> {
    this.#command("release");
    await this.updated();
    if (this.currentCamera !== this.#lastCamera) this.dispatchEvent(new Event("view"));
    this.#lastCamera = this.currentCamera;
  }

  #command(name: string): void {
    this.#remote.act(["command", name]);
  }

  get settings(): Settings {
    return Object.fromEntries(Object.entries(readAttributes(this)).filter(([name]) => SETTING_NAMES.includes(name)));
  }
  set settings(settings: Settings) {
    const given: Record<string, string | undefined> = settings;
    const unknown = Object.keys(given).find((name) => !SETTING_NAMES.includes(name));
    if (unknown !== undefined) throw new TypeError(`${unknown} is not a setting`);
    for (const name of SETTING_NAMES) writeAttribute(this, name, given[name] ?? null);
  }
  get defaults(): Settings {
    return { ...this.#defaults };
  }
  set defaults(defaults: Settings) {
    this.#defaults = { ...defaults };
    this.#reload(true);
  }
  get files(): Record<string, Blob> {
    return { ...this.#files };
  }
  set files(files: Record<string, Blob>) {
    this.#files = { ...files };
    this.#reload(true);
  }
  get autoplay(): boolean {
    return isOn(this.getAttribute("autoplay"));
  }
  set autoplay(value: boolean) {
    writeAttribute(this, "autoplay", value ? "" : null);
  }
  get loop(): boolean {
    return isOn(this.getAttribute("loop"));
  }
  set loop(value: boolean) {
    writeAttribute(this, "loop", value ? "" : null);
  }
  get turnable(): boolean {
    return isOn(this.getAttribute("turnable"));
  }
  set turnable(value: boolean) {
    writeAttribute(this, "turnable", value ? "" : null);
  }
  get controls(): Controls {
    return controlsOf(this.getAttribute("controls"));
  }
  set controls(controls: Controls) {
    this.setAttribute("controls", controls);
  }
  get playbackRate(): number {
    return this.#remote.speed;
  }
  set playbackRate(rate: number) {
    if (!(rate > 0 && rate <= MOST_SPEED)) throw new RangeError(`playbackRate is above 0 and at most ${MOST_SPEED}`);
    this.#remote.speed = rate;
  }
  get currentTime(): number {
    return this.#remote.status?.time ?? 0;
  }
  set currentTime(seconds: number) {
    this.#remote.act(["seek", Number(seconds) || 0]);
  }
  get currentStep(): number {
    return this.#remote.status?.step ?? 0;
  }
  set currentStep(steps: number) {
    this.#remote.act(["seekStep", Math.min(Math.max(Number(steps) || 0, 0), 2 ** 31)]);
  }
  get turned(): Turned | null {
    const [state, setup = "", alg = ""] = this.#remote.status?.turned ?? [];
    return state === undefined ? null : { state, setup, alg };
  }
  set turned(turned: Turned | null) {
    if (turned) this.#remote.act(["restore", String(turned.state), String(turned.setup), String(turned.alg)]);
    else this.#reload(false);
  }

  get totalTime(): number {
    return this.#remote.status?.duration ?? 0;
  }
  get stepCount(): number {
    return this.#remote.status?.steps ?? 0;
  }
  get paused(): boolean {
    return !this.#remote.status?.isPlaying;
  }
  get currentState(): string {
    return this.#remote.status?.state ?? "";
  }
  get currentPuzzle(): string {
    return this.#remote.status?.puzzle ?? "";
  }
  get currentCamera(): string | null {
    return this.#remote.status?.camera ?? null;
  }
  get drawnSeed(): string | null {
    return this.#remote.loaded?.drawnSeed ?? null;
  }
  get solved(): boolean {
    return this.#remote.status?.isSolved ?? false;
  }
  get canUndo(): boolean {
    return this.#remote.status?.canUndo ?? false;
  }
  get canRedo(): boolean {
    return this.#remote.status?.canRedo ?? false;
  }
  get error(): string | null {
    return this.#remote.error ?? null;
  }
  get warnings(): string[] {
    return this.#remote.status ? [...(this.#remote.loaded?.warnings ?? [])] : [];
  }
  get backend(): "webgpu" | "webgl" | null {
    return stage.backend ?? null;
  }

  updated(): Promise<void> {
    if (!this.isConnected) return Promise.resolve();
    if (!this.#remote.isInView) watch.lookAt(this.#view);
    return this.#remote.updated();
  }
  play(): void {
    this.#command("play");
  }
  pause(): void {
    this.#command("pause");
  }
  stepForward(): void {
    this.#command("forward");
  }
  stepBack(): void {
    this.#command("back");
  }
  resetView(): void {
    this.#command("reset-view");
  }
  turn(moves: string): void {
    this.#remote.act(["turn", String(moves)]);
  }
  undo(): void {
    this.#command("undo");
  }
  redo(): void {
    this.#command("redo");
  }
  scramble(): void {
    this.#command("scramble");
  }
  reset(): void {
    this.#command("reset");
  }
  playSolution(): void {
    this.#view.setBusy(true);
    this.#command("solve");
  }
}

/** A second copy of the script on a page does nothing. */
export function define(locate: Locate): void {
  if (typeof customElements === "undefined" || customElements.get("cube-reel")) return;
  stage = new Stage(locate);
  watch = new Watch();
  properties = defineProperties(CubeReel.prototype);
  customElements.define("cube-reel", CubeReel);
}
