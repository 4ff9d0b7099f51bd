// The tab "Turn": any puzzle, by hand.

import type { CubeReel, Settings, Turned } from "../api.js";
import { asSentence, byId, choose, create, onClick, say } from "./dom.js";
import { listPuzzles, puzzleNamed } from "./menus.js";
import { DEFAULT_LOOK, given, type Tab } from "./tab.js";

const FIRST_PUZZLE = "3x3";

export class TurnTab implements Tab {
  readonly player = byId<CubeReel>("turn-player");
  readonly #menu = byId<HTMLSelectElement>("turn-puzzle");
  /** The moves of the address, until the player has taken them up. */
  #pending: Settings | undefined;
  /** What had been turned when the solution on show was asked for. */
  #beforeSolution: Turned | null = null;

  /** `edit` takes the moves to the tab "Make". */
  constructor(changed: () => void, edit: (settings: Settings) => void) {
    const { player } = this;
    player.defaults = DEFAULT_LOOK;
    listPuzzles(this.#menu);
    this.#menu.addEventListener("change", () => {
      this.#pending = undefined;
      this.#beforeSolution = null;
      player.settings = { puzzle: this.#menu.value };
      changed();
    });
    onClick("scramble", () => {
      // It then fits a real puzzle that is solved.
      player.reset();
      player.scramble();
    });
    onClick("undo", () => player.undo());
    onClick("redo", () => player.redo());
    onClick("play-solution", () => this.#solve());
    onClick("reset", () => player.reset());
    onClick("edit-turns", () => edit(this.shown()));
    player.addEventListener("load", () => this.#listMoves());
    for (const name of ["load", "turn", "move", "play", "pause"]) player.addEventListener(name, () => this.#show());
    player.addEventListener("notice", ({ detail }) => say("turn-news", asSentence(detail.message)));
  }

  read(fields: URLSearchParams): void {
    const names = ["puzzle", "camera", "state", "setup", "alg", "solve"];
    const [puzzle, camera, state, setup, alg, solve] = names.map((name) => fields.get(`turn.${name}`) ?? "");
    choose(this.#menu, puzzle || FIRST_PUZZLE);
    this.player.settings = given({ puzzle: this.#menu.value, camera });
    this.#pending = given({ state, setup, alg, solve });
  }

  enter(): void {
    const pending = this.#pending;
    if (!pending) return;
    this.player.turned = { state: "", setup: "", alg: "", ...pending };
    void this.player.updated().then(() => {
      if (this.#pending !== pending) return;
      this.#pending = undefined;
      if (pending.solve) this.#solve();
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
    const { currentCamera, camera } = this.player;
    const moves = this.#pending ?? { ...this.#turned(), solve: this.#showsSolution() ? "short" : null };
    return given({ puzzle: this.#menu.value, ...moves, camera: currentCamera ?? camera });
  }

  shownTime(): number {
    return Infinity;
  }

  #solve(): void {
    this.#beforeSolution = this.#turned();
    this.player.playSolution();
  }

  #showsSolution(): boolean {
    return this.player.stepCount > 0;
  }

  #turned(): Turned | null {
    return this.#showsSolution() ? this.#beforeSolution : this.player.turned;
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
    const { solved, canUndo, canRedo } = this.player;
    const turned = this.#turned();
    say("turned-setup", turned?.setup ?? "");
    say("turned-moves", turned?.alg ?? "");
    say("turn-news", solved && (turned?.setup || this.#showsSolution()) ? "Solved!" : "");
    byId<HTMLButtonElement>("undo").disabled = !canUndo;
    byId<HTMLButtonElement>("redo").disabled = !canRedo;
    byId<HTMLButtonElement>("play-solution").disabled = solved || this.#showsSolution();
    this.player.controls = this.#showsSolution() ? "all" : "none";
  }
}
