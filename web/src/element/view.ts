// What a player shows: its picture, its controls and its words. All that users wrote goes in as text.

import type { Controls } from "../api.js";
import type { Action, Status } from "../protocol.js";
import css from "./view.css";
import html from "./view.html";

const KEYS = "Space plays, the arrows step, and with Shift they look around.";
const TURNING_KEYS = "A move's letter turns it, and with Shift the other way. Shift and the arrows look around.";

let sheet: CSSStyleSheet | undefined;

/** Screen readers skip an apostrophe. */
function spoken(moves: string): string {
  return moves.replaceAll("'", " prime");
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function placeOf({ isLesson, line, lines, step, steps }: Status): string {
  return isLesson ? `Step ${line + 1} of ${lines}` : `Move ${step} of ${steps}`;
}

export class View {
  readonly canvas: HTMLCanvasElement;
  readonly picture: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #slider: HTMLInputElement;
  #status: Status | undefined;
  /** That whose words are on show. */
  #line: number | undefined;

  constructor(root: ShadowRoot, act: (action: Action) => void) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = html;
    this.#root = root;
    this.canvas = this.#part("canvas") as HTMLCanvasElement;
    this.picture = this.#part(".picture");
    this.#slider = this.#part("input") as HTMLInputElement;

    this.#part(".start").addEventListener("click", () => act(["seek", 0]));
    this.#part(".back").addEventListener("click", () => act(["command", "back"]));
    this.#part(".forward").addEventListener("click", () => act(["command", "forward"]));
    this.#part(".play").addEventListener("click", () => act(["command", this.#status?.isPlaying ? "pause" : "play"]));
    this.#slider.addEventListener("input", () => act(["seek", this.#slider.valueAsNumber]));
    this.#slider.addEventListener("keydown", (event) => {
      // A hundredth of the time would stop in the middle of a turn.
      const command = { ArrowRight: "forward", ArrowUp: "forward", ArrowLeft: "back", ArrowDown: "back" }[event.key];
      if (!command) return;
      event.preventDefault();
      act(["command", command]);
    });
    this.setTurnable(false);
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }

  setTurnable(isTurnable: boolean): void {
    // As an application, it gets the letters that a screen reader would otherwise keep.
    this.canvas.role = isTurnable ? "application" : "img";
    setText(this.#part("#keys"), isTurnable ? TURNING_KEYS : KEYS);
  }

  setControls(controls: Controls): void {
    this.#part(".below").dataset.controls = controls;
    this.forgetHeight();
  }

  onColourChange(act: () => void): void {
    this.picture.addEventListener("transitionend", ({ target, propertyName }) => {
      if (target === this.picture && propertyName === "color") act();
    });
  }

  forgetHeight(): void {
    this.#part(".below").style.minHeight = "";
    this.#line = undefined;
  }

  setBusy(isBusy: boolean): void {
    this.picture.classList.toggle("is-busy", isBusy);
  }

  setAspect(aspect: number | undefined): void {
    this.picture.style.setProperty("--aspect", aspect ? String(Math.min(Math.max(aspect, 0.25), 8)) : null);
  }

  /** `null` gives the memory of the last one back. */
  showPicture(picture: ImageBitmap | null): void {
    if (picture && (this.canvas.width !== picture.width || this.canvas.height !== picture.height)) {
      [this.canvas.width, this.canvas.height] = [picture.width, picture.height];
    }
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    this.picture.classList.toggle("is-drawn", picture !== null);
  }

  showError(error: string | undefined): void {
    const box = this.#part(".error");
    box.hidden = error === undefined;
    setText(box, error ?? "");
    // One that scrolls must be within reach of the keyboard.
    if (error !== undefined) box.tabIndex = 0;
    this.picture.classList.toggle("has-error", error !== undefined);
  }

  showStatus(status: Status | undefined): void {
    const before = this.#status;
    this.#status = status;
    for (const control of this.#root.querySelectorAll("button, input")) {
      control.toggleAttribute("disabled", !status?.canPlay);
    }
    this.#part(".controls").hidden = status?.canPlay === false;
    this.#showWords(status);
    if (!status) return;
    this.#part(".play").classList.toggle("is-playing", status.isPlaying);
    this.#part(".play").ariaLabel = status.isPlaying ? "Pause" : "Play";
    this.#slider.max = String(status.duration || 1);
    this.#slider.valueAsNumber = status.time;
    if (status.isMoving) return;
    this.#slider.ariaValueText = placeOf(status);
    this.canvas.ariaLabel = `${status.puzzle}, ${status.isSolved ? "solved" : "not solved"}`;
    if (before && this.#root.activeElement) this.#announce(status);
  }

  #showWords(status: Status | undefined): void {
    const shown = status?.hasCaptions ? undefined : status;
    const [comment, moves] = [this.#part(".comment"), this.#part(".moves")];
    // It never shrinks as the lines go by, or the page below it would jump up and down.
    const below = this.#part(".below");
    if (this.#line !== undefined && this.#line !== status?.line) below.style.minHeight = `${below.offsetHeight}px`;
    this.#line = status?.line;
    setText(comment, shown?.comment ?? "");
    comment.hidden = !shown?.comment;
    const texts = shown ? [...shown.moves, shown.round] : [];
    [...moves.children].forEach((part, index) => setText(part, texts[index] ?? ""));
    moves.hidden = !shown?.moves.some(Boolean);
  }

  /** A lesson says what is to be done next, and other moves what has just been done. */
  #announce(status: Status): void {
    const [, current = ""] = status.moves;
    let words = [spoken(current), placeOf(status), status.comment].filter(Boolean).join(". ");
    if (status.isLesson) words = `${placeOf(status)}. ${status.comment} ${spoken(status.moves.join(""))}`;
    else if (status.turned.length > 0) words = spoken(status.turned[2]?.split(" ").at(-1) ?? "");
    const ending = status.isSolved && (status.step > 0 || status.canUndo) ? ". Solved." : "";
    setText(this.#part("[role=status]"), [...status.notices, words + ending].join(" "));
  }
}
