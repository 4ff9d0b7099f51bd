// The tab "Make": moves and settings, and their preview.

import { SETTINGS } from "#menus";
import type { CubeReel, Settings } from "../api.js";
import { messageOf } from "../refusal.js";
import { asSentence, byId, debounced, onClick, say } from "./dom.js";
import { contentsOf, takeFiles, textOf } from "./files.js";
import { type Field, isLink, SettingsForm, textIn } from "./form.js";
import { DEFAULT_LOOK, given, pauseAt, pausedAt, type Tab } from "./tab.js";

/** What the page shows when its address says nothing. */
const FIRST_MOVES = "R U R' U R U2 R'";
/** Milliseconds after the last key, so that half a word is not called a mistake. */
const TYPING_PAUSE = 250;
/** What belonged to the last moves, and would spoil those of a link. */
const OF_EARLIER_MOVES = ["puzzle", "state", "setup", "case", "solve", "mask", "seed"];

export class MakeTab implements Tab {
  readonly player = byId<CubeReel>("make-player");
  readonly #form = new SettingsForm();
  #settings = new Map<string, string>();
  /** The place that the address gave, until the preview is shown. */
  #pendingTime: string | null = null;
  readonly #changed: () => void;
  readonly #previewSoon = debounced(TYPING_PAUSE, () => this.#preview());

  constructor(changed: () => void) {
    this.#changed = changed;
    this.player.defaults = DEFAULT_LOOK;
    this.player.addEventListener("load", () => {
      this.#form.listMasks(this.player.currentPuzzle);
      this.#showFaults();
    });
    this.player.addEventListener("error", () => this.#showFaults());
    onClick("clear-settings", () => this.open(given({ alg: this.#settings.get("alg") })));
    this.#form.element.addEventListener("submit", (event) => event.preventDefault());
    this.#form.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "file") void this.#open(target);
      else this.#edit(target as Field);
    });
  }

  read(fields: URLSearchParams): void {
    const settings = given(Object.fromEntries(SETTINGS.map(({ name }) => [name, fields.get(name)])));
    // The form has one box for both.
    const { url, ...others } = settings;
    this.open(url && !settings.alg ? { ...others, alg: url } : settings);
    if ([...fields].length === 0) this.open({ alg: FIRST_MOVES });
    this.#pendingTime = fields.get("at");
  }

  enter(): void {
    if (this.#pendingTime === null) return;
    pauseAt(this.player, this.#pendingTime);
    void this.player.updated().then(() => (this.#pendingTime = null));
  }

  leave(): void {
    // Paused, it would keep a place in the middle of a turn that nobody chose.
    if (!this.player.paused) this.player.currentTime = Infinity;
  }

  fields(): Record<string, string | undefined> {
    return { ...this.shown(), at: this.#pendingTime ?? pausedAt(this.player) };
  }

  shown(): Settings {
    const { drawnSeed, currentCamera } = this.player;
    return { ...Object.fromEntries(this.#settings), ...given({ seed: drawnSeed, camera: currentCamera }) };
  }

  shownTime(): number {
    return this.player.currentTime;
  }

  open(settings: Settings): void {
    this.#settings = new Map(Object.entries(settings));
    this.#pendingTime = null;
    if (this.player.currentCamera) this.player.resetView();
    this.#preview();
  }

  #edit(field: Field): void {
    const moves = this.#settings.get("alg") ?? "";
    this.#set(field.name, textIn(field, moves));
    if (field.name === "alg" && isLink(field.value) && !isLink(moves)) {
      for (const name of OF_EARLIER_MOVES) this.#settings.delete(name);
    }
    if (field instanceof HTMLSelectElement || field.type === "checkbox") this.#preview();
    else this.#previewSoon();
  }

  /** The scramble and the view that are on show stay. */
  #set(name: string, text: string): void {
    const kept = name === "camera" || name === "seed" ? Object.fromEntries(this.#settings) : this.shown();
    this.#settings = new Map(Object.entries(given({ ...kept, [name]: text })));
  }

  #preview(): void {
    this.#form.show(this.#settings);
    this.player.settings = Object.fromEntries(this.#settings);
    this.#changed();
  }

  #showFaults(): void {
    const warnings = this.player.warnings.map(asSentence).join("\n");
    say("make-warnings", warnings);
    say("make-problem", this.player.error ?? "");
    byId("file-picker").hidden = !/file|font/.test(warnings) && Object.keys(this.player.files).length === 0;
  }

  async #open(picker: HTMLInputElement): Promise<void> {
    try {
      for (const file of takeFiles(picker)) {
        if (picker.id === "lesson-file") this.#set("alg", await textOf(file));
        else this.player.files = { ...this.player.files, [file.name]: await contentsOf(file) };
        if (picker.dataset.setting) this.#set(picker.dataset.setting, file.name);
      }
      this.#preview();
    } catch (error) {
      say("make-warnings", messageOf(error));
    }
    const names = Object.keys(this.player.files);
    say("file-names", names.length > 0 ? `Added: ${names.join(", ")}. A link does not carry files.` : "");
  }
}
