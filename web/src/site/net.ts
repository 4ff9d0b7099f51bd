// An unfolded cube whose stickers are given their colours one by one. Letters are in the order U, R, F, D, L, B.

import { SHADES } from "#menus";
import { byId, create, say } from "./dom.js";

export const BLANK = ".";
const FACES = ["U", "R", "F", "D", "L", "B"];
const FACE_NAMES = ["Top", "Right", "Front", "Bottom", "Left", "Back"];
/** As one reads the net. */
const READING_ORDER = [0, 4, 2, 1, 5, 3];
const LETTERS = "WRGYOB";
const COLOUR_NAMES = ["White", "Red", "Green", "Yellow", "Orange", "Blue"];
const PALETTE_ORDER = "WYGBRO";

export function sizeOf(letters: string): number {
  return Math.sqrt(letters.length / FACES.length);
}

function paint(button: HTMLElement, letter: string): void {
  button.style.setProperty("--shade", SHADES[LETTERS.indexOf(letter)] ?? null);
  button.style.setProperty("--letter", "RB".includes(letter) ? "#fff" : null);
}

export class NetView {
  #letters = "";
  #cursor = 0;
  /** The mark has come to its sticker by itself, and was not put there. */
  #isPassing = false;
  #stickers: HTMLButtonElement[] = [];
  /** The stickers in the order in which they are entered. */
  #order: number[] = [];
  readonly #edit: (letters: string) => void;
  readonly #moved: () => void;

  /** `edit` gets all the letters once one has changed, and `moved` hears of the mark. */
  constructor(edit: (letters: string) => void, moved: () => void) {
    [this.#edit, this.#moved] = [edit, moved];
    for (const letter of PALETTE_ORDER) {
      const button = create("button", { onclick: () => this.#enter(letter) }, COLOUR_NAMES[LETTERS.indexOf(letter)] ?? "");
      paint(button, letter);
      byId("palette").append(button);
    }
    addEventListener("keydown", (event) => {
      const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      if (byId("net").offsetParent && !isInField) this.#press(event);
    });
  }

  /** That of the marked sticker. */
  get face(): number {
    return Math.floor(this.#cursor / sizeOf(this.#letters) ** 2);
  }

  show(letters: string, suspects: number[] = []): void {
    if (letters.length !== this.#letters.length) this.#build(sizeOf(letters));
    this.#letters = letters;
    const size = sizeOf(letters);
    this.#stickers.forEach((sticker, index) => {
      const letter = letters.charAt(index);
      const [face, row, column] = [Math.floor(index / size ** 2), Math.floor(index / size) % size, index % size];
      const colour = (COLOUR_NAMES[LETTERS.indexOf(letter)] ?? "Blank") + (suspects.includes(index) ? ", doubtful" : "");
      paint(sticker, letter);
      sticker.textContent = letter === BLANK ? "" : letter;
      sticker.ariaLabel = `${FACE_NAMES[face]}, row ${row + 1}, column ${column + 1}: ${colour}`;
      sticker.classList.toggle("suspect", suspects.includes(index));
    });
  }

  markFirstBlank(): void {
    this.mark(this.#order.find((index) => this.#letters[index] === BLANK) ?? 0);
  }

  #build(size: number): void {
    const indicesOf = (face: number) => Array.from({ length: size ** 2 }, (_, place) => face * size ** 2 + place);
    this.#order = READING_ORDER.flatMap(indicesOf);
    this.#stickers = this.#order.map((_, index) => create("button", { onclick: () => this.mark(index) }));
    const faces = READING_ORDER.map((face) => {
      const element = create("div", {}, ...indicesOf(face).flatMap((index) => this.#stickers[index] ?? []));
      element.style.gridArea = FACES[face] ?? "";
      return element;
    });
    byId("net").style.setProperty("--size", String(size));
    byId("net").replaceChildren(...faces);
    this.#cursor = 0;
  }

  mark(cursor: number): void {
    const hasFocus = byId("net").contains(document.activeElement);
    this.#cursor = cursor;
    this.#isPassing = false;
    this.#stickers.forEach((sticker, index) => {
      sticker.ariaCurrent = index === cursor ? "true" : null;
      sticker.tabIndex = index === cursor ? 0 : -1;
    });
    if (hasFocus) this.#stickers[cursor]?.focus();
    this.#moved();
  }

  #step(by: number): void {
    this.mark(this.#order.at((this.#order.indexOf(this.#cursor) + by) % this.#order.length) ?? 0);
  }

  #set(letter: string): void {
    this.#edit(this.#letters.slice(0, this.#cursor) + letter + this.#letters.slice(this.#cursor + 1));
  }

  /** Centres are entered too, so that a face is always read as whole rows. A slip then shows at the centre. */
  #enter(letter: string): void {
    const size = sizeOf(this.#letters);
    const centre = this.#cursor % size ** 2 === (size ** 2 - 1) / 2 ? this.#letters.charAt(this.#cursor) : BLANK;
    if (this.#isPassing && centre !== BLANK && centre !== letter) {
      const colour = COLOUR_NAMES[LETTERS.indexOf(centre)]?.toLowerCase();
      const otherwise = "If your cube has another colour there, tap that sticker first.";
      return say("advice", `The mark is on the centre: tap ${colour} to go on. ${otherwise}`);
    }
    this.#set(letter);
    this.#step(1);
    this.#isPassing = true;
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const size = sizeOf(this.#letters);
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: size, ArrowUp: -size, Backspace: -1 }[event.key];
    const letter = event.key.toUpperCase();
    const isColour = letter.length === 1 && LETTERS.includes(letter);
    if (isColour) this.#enter(letter);
    if (step) this.#step(step);
    if (event.key === "Backspace" || event.key === "Delete") this.#set(BLANK);
    if (isColour || step) event.preventDefault();
  }
}
