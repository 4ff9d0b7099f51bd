// The tab "Turn": any puzzle, by hand.

import type { CubeReel, Settings } from "../api.js";
import { asSentence, byId, choose, create, onClick, say } from "./dom.js";
import { listPuzzles, puzzleNamed } from "./menus.js";
import { DEFAULT_LOOK, given, type Tab } from "./tab.js";

const FIRST_PUZZLE = "3x3";

export class TurnTab implements Tab {
  readonly player = byId<CubeReel>("turn-player");
  readonly #menu = byId<HTMLSelectElement>("turn-puzzle");
  /** The moves of the address, until the player has taken them up. */
  #pending: Settings | undefined;

  /** `edit` takes the moves to the tab "Make". */
  constructor(changed: () => void, edit: (settings: Settings) => void) {
    const { player } = this;
    player.defaults = DEFAULT_LOOK;
    listPuzzles(this.#menu);
    this.#menu.addEventListener("change", () => {
      this.#pending = undefined;
      player.settings = { puzzle: this.#menu.value };
      changed();
    });
    onClick("scramble", () => player.scramble());
    onClick("undo", () => player.undo());
    onClick("redo", () => player.redo());
    onClick("play-solution", () => player.playSolution());
    onClick("reset", () => player.reset());
    onClick("edit-turns", () => edit(this.shown()));
    player.addEventListener("load", () => this.#listMoves());
    for (const name of ["load", "turn", "move", "play", "pause"]) player.addEventListener(name, () => this.#show());
    player.addEventListener("notice", ({ detail }) => say("turn-news", asSentence(detail.message)));
  }

  read(fields: URLSearchParams): void {
    const [puzzle, camera, state, setup, alg] = ["puzzle", "camera", "state", "setup", "alg"].map((name) => {
      return fields.get(`turn.${name}`) ?? "";
    });
    choose(this.#menu, puzzle || FIRST_PUZZLE);
    this.player.settings = given({ puzzle: this.#menu.value, camera });
    this.#pending = given({ state, setup, alg });
  }

  enter(): void {
    const pending = this.#pending;
    if (!pending) return;
    this.player.turned = { state: "", setup: "", alg: "", ...pending };
    void this.player.updated().then(() => {
      if (this.#pending === pending) this.#pending = undefined;
    });
  }

  leave(): void {
    if (!this.player.paused) this.player.pause();
  }

  fields(): Record<string, string | undefined> {
    const shown = this.shown();
    if (shown.puzzle === FIRST_PUZZLE) delete shown.puzzle;
    return Object.fromEntries(Object.entries(shown).map(([name, text]) => [`turn.${name}`, text]));
  }

  shown(): Settings {
    const { turned, currentCamera, camera } = this.player;
    return given({ puzzle: this.#menu.value, ...(this.#pending ?? turned), camera: currentCamera ?? camera });
  }

  shownTime(): number {
    return Infinity;
  }

  #listMoves(): void {
    const { buttons } = puzzleNamed(this.player.currentPuzzle);
    const buttonOf = (move: string) => {
      const ariaLabel = move.replace("'", " prime");
      return create("button", { ariaLabel, onclick: () => this.player.turn(move) }, move);
    };
    const longest = Math.max(...buttons.flat().map((move) => move.length));
    byId("move-buttons").style.setProperty("--pair", longest > 3 ? "8.5rem" : "5rem");
    byId("move-buttons").replaceChildren(...buttons.map((pair) => create("span", {}, ...pair.map(buttonOf))));
  }

  #show(): void {
    const { turned, solved, canUndo, canRedo, stepCount } = this.player;
    say("turned-setup", turned?.setup ?? "");
    say("turned-moves", turned?.alg ?? "");
    say("turn-news", solved && (turned?.setup || stepCount > 0) ? "Solved!" : "");
    byId<HTMLButtonElement>("undo").disabled = !canUndo;
    byId<HTMLButtonElement>("redo").disabled = !canRedo;
    byId<HTMLButtonElement>("play-solution").disabled = solved;
    // There is something to play only while a solution is on show.
    this.player.setAttribute("controls", stepCount > 0 ? "all" : "none");
  }
}
