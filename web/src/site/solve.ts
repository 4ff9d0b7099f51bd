// The tab "Solve my cube": its colours are entered, and then its lesson is stepped through.

import { BLANK_NETS } from "#menus";
import type { CubeReel, Settings } from "../api.js";
import type { NetReport } from "../protocol.js";
import { messageOf, Refusal } from "../refusal.js";
import { asSentence, byId, choose, onClick, say } from "./dom.js";
import { BLANK, NetView, sizeOf } from "./net.js";
import { DEFAULT_LOOK, given, pauseAt, type Tab } from "./tab.js";
import { openTools, type Tools } from "./tools.js";

const FIRST_NET = BLANK_NETS.at(-1) ?? "";
const FIRST_METHOD = "beginner";
const FIRST_SPEED = "0.5";
const FOR_ANY_CUBE = ["beginner", "short"];
const HOW_TO_START: Record<number, string | undefined> = {
  2: "Hold your cube any way up, and remember that way: it is the start.",
  3: "Hold your cube with its white centre on top and its green centre towards you. That is the start.",
};

function isNet(letters: string): boolean {
  return /^[WRGYOB.]+$/.test(letters) && BLANK_NETS.some((blank) => blank.length === letters.length);
}

export class SolveTab implements Tab {
  readonly player = byId<CubeReel>("solve-player");
  readonly #size = byId<HTMLSelectElement>("net-size");
  readonly #method = byId<HTMLSelectElement>("method");
  readonly #speed = byId<HTMLSelectElement>("speed");
  readonly #typed = byId<HTMLInputElement>("net-letters");
  readonly #net = new NetView(
    (letters) => this.#edit(letters),
    () => this.#advise(),
  );
  readonly #changed: () => void;
  #letters = FIRST_NET;
  #earlier: string[] = [];
  #report: NetReport | undefined;
  #tools: Promise<Tools> | undefined;
  #isTeaching = false;
  /** Until the typed letters have been read. */
  #typing: Promise<void> | undefined;
  /** The net has just been filled, so the mark may go to a sticker that is in doubt. */
  #isNewlyFull = false;
  /** The place that the address gave, until the lesson is shown. */
  #pendingTime: string | null = null;

  /** `turnPage` makes a change after which the browser's Back button comes back here. */
  constructor(changed: () => void, turnPage: (change: () => void) => void) {
    this.#changed = changed;
    this.player.defaults = DEFAULT_LOOK;
    this.#size.append(...BLANK_NETS.map((blank) => new Option(`${sizeOf(blank)}x${sizeOf(blank)}`, blank)));
    this.#size.addEventListener("change", () => this.#replace(this.#size.value));
    this.#method.addEventListener("change", changed);
    this.#speed.addEventListener("change", () => this.#setSpeed(this.#speed.value));
    this.#typed.addEventListener("change", () => {
      this.#typing = this.#paste(this.#typed.value);
    });
    byId("entry-stage").addEventListener("paste", (event) => void this.#paste(event.clipboardData?.getData("text") ?? ""));
    onClick("net-clear", () => this.#replace(this.#size.value));
    onClick("net-undo", () => this.#undo());
    onClick("teach", () => void this.#begin(turnPage));
    onClick("change-colours", () => {
      turnPage(() => this.setTeaching(false));
      byId("teach").focus();
    });
    onClick("step-on", () => this.player.stepForward());
    onClick("step-back", () => this.player.stepBack());
    byId("lesson-panel").addEventListener("keydown", ({ key, target }) => {
      if (target instanceof HTMLButtonElement && key === "ArrowRight") this.player.stepForward();
      if (target instanceof HTMLButtonElement && key === "ArrowLeft") this.player.stepBack();
    });
    this.player.addEventListener("timeupdate", () => {
      say("step-on", this.player.solved && this.player.currentTime >= this.player.totalTime ? "Solved!" : "Next step");
    });
  }

  get isTeaching(): boolean {
    return this.#isTeaching;
  }

  read(fields: URLSearchParams): void {
    const letters = fields.get("solve.colors") ?? FIRST_NET;
    choose(this.#method, fields.get("solve.method") ?? FIRST_METHOD);
    this.#setSpeed(fields.get("solve.speed") ?? FIRST_SPEED);
    this.#replace(isNet(letters) ? letters : FIRST_NET);
    this.#earlier = [];
    this.#pendingTime = isNet(letters) ? fields.get("solve.at") : null;
    this.setTeaching(this.#pendingTime !== null);
    if (!isNet(letters)) throw new Refusal("This address does not have a colour for each sticker of a 2x2 or a 3x3.");
  }

  enter(): void {
    void this.#judge();
    const time = this.#pendingTime;
    if (time === null) return;
    pauseAt(this.player, time);
    void this.player.updated().then(() => (this.#pendingTime = null));
  }

  leave(): void {
    if (!this.player.paused) this.player.pause();
  }

  fields(): Record<string, string | undefined> {
    const unless = (usual: string, text: string) => (text === usual ? undefined : text);
    return {
      "solve.colors": unless(FIRST_NET, this.#letters),
      "solve.method": unless(FIRST_METHOD, this.#method.value),
      "solve.speed": unless(FIRST_SPEED, this.#speed.value),
      "solve.at": this.#isTeaching ? (this.#pendingTime ?? String(this.player.currentTime)) : undefined,
    };
  }

  /** A file has no words beside it, so they go into its picture. */
  shown(): Settings | undefined {
    return this.#isTeaching ? given({ ...this.player.settings, captions: "on" }) : undefined;
  }

  shownTime(): number {
    return this.player.currentTime;
  }

  #setSpeed(speed: string): void {
    this.#speed.value = speed;
    if (this.#speed.value === "") this.#speed.value = FIRST_SPEED;
    this.player.playbackRate = Number(this.#speed.value);
    this.#changed();
  }

  setTeaching(isTeaching: boolean): void {
    this.#isTeaching = isTeaching;
    if (isTeaching) this.player.settings = { state: this.#letters, solve: this.#method.value, "turn-arrows": "on" };
    else this.leave();
    for (const part of ["stage", "panel"]) {
      byId(`entry-${part}`).hidden = isTeaching;
      byId(`lesson-${part}`).hidden = !isTeaching;
    }
    this.#changed();
  }

  async #begin(turnPage: (change: () => void) => void): Promise<void> {
    await this.#typing;
    this.#isNewlyFull = true;
    const report = await this.#judge();
    const blanks = this.#letters.split(BLANK).length - 1;
    if (blanks > 0) {
      this.#net.markFirstBlank();
      say("net-problem", `${blanks} of the stickers still ${blanks === 1 ? "needs" : "need"} a colour.`);
    } else if (report?.isSolved) {
      say("net-problem", "This cube is solved already.");
    } else if (report && !report.problem) {
      turnPage(() => this.setTeaching(true));
      scrollTo(0, 0);
      byId("step-on").focus({ preventScroll: true });
    }
  }

  #edit(letters: string): void {
    if (letters !== this.#letters) this.#earlier.push(this.#letters);
    this.#show(letters);
  }

  #replace(letters: string): void {
    this.#edit(letters);
    this.#isNewlyFull = true;
    this.#net.markFirstBlank();
  }

  #undo(): void {
    this.#show(this.#earlier.pop() ?? this.#letters);
    this.#net.markFirstBlank();
  }

  #show(letters: string): void {
    const [size, blanks] = [sizeOf(letters), letters.split(BLANK).length - 1];
    this.#isNewlyFull = blanks === 0 && this.#letters.includes(BLANK);
    this.#letters = letters;
    this.#net.show(letters);
    this.#typed.value = blanks > 0 ? "" : letters;
    this.#size.value = BLANK_NETS.find((blank) => blank.length === letters.length) ?? "";
    for (const option of this.#method.options) option.disabled = size !== 3 && !FOR_ANY_CUBE.includes(option.value);
    if (this.#method.selectedOptions[0]?.disabled) this.#method.value = FIRST_METHOD;
    say("how-to-start", HOW_TO_START[size] ?? "");
    say("net-count", blanks > 0 ? `${blanks} to go` : "");
    say("net-problem", "");
    this.#changed();
    if (!byId("solve").hidden) void this.#judge();
  }

  #advise(): void {
    say("advice", this.#report?.advice[this.#net.face] ?? "");
  }

  async #ask(letters: string, pasted?: string): Promise<NetReport | undefined> {
    try {
      return await (await (this.#tools ??= openTools(this.player.backend))).call("readNet", { letters, pasted });
    } catch (error) {
      // The next question gets a new worker.
      if (!(error instanceof Refusal)) this.#tools = undefined;
      say("net-problem", asSentence(messageOf(error)));
      return undefined;
    }
  }

  /** Nothing if the colours have changed in the meantime. */
  async #judge(): Promise<NetReport | undefined> {
    const report = await this.#ask(this.#letters);
    if (report?.letters !== this.#letters) return undefined;
    const hasNewAdvice = report.advice.join() !== this.#report?.advice.join();
    this.#report = report;
    this.#net.show(report.letters, report.suspects);
    const [suspect] = report.suspects;
    if (this.#isNewlyFull && suspect !== undefined) this.#net.mark(suspect);
    this.#isNewlyFull = false;
    if (hasNewAdvice) this.#advise();
    if (report.problem) say("net-problem", asSentence(report.problem));
    return report;
  }

  async #paste(text: string): Promise<void> {
    const report = text.trim() ? await this.#ask(this.#letters, text) : undefined;
    if (!report) return;
    if (isNet(report.letters)) this.#replace(report.letters);
    else say("net-problem", "Lessons are for the 2x2 and the 3x3. Under Make, the setting state takes a larger cube.");
  }
}
