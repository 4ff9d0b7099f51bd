// The form of settings: the common ones that the page has, and a field for every other in the engine's table.

import { SETTINGS } from "#menus";
import { isOn } from "../element/attributes.js";
import { byId, choose, create, say } from "./dom.js";
import { listPuzzles, puzzleNamed } from "./menus.js";

type Setting = (typeof SETTINGS)[number];
export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A link goes in the box for moves, and the rest mean nothing in a browser. */
const NOT_OFFERED = /^(url|adapter|Sound.*)$/;
/** Where the command's help speaks of what only it has. */
const OWN_HELP: Record<string, string | undefined> = {
  size: "WxH, or one number for a square. The size under Download beats it",
  font: "A .ttf or .otf file [default: Inter]",
  "turn-arrows": "Draw an arrow on the layer that turns next",
};

function optionsOf(values: string[]): HTMLOptionElement[] {
  return values.map((value) => new Option(value));
}

function fieldOf({ name, kind, hint, help }: Setting): HTMLElement {
  const choices = kind === "switch" ? ["on", "off"] : hint.split(" ");
  const field =
    kind === "switch" || kind === "choice"
      ? create("select", { name }, new Option("Default", ""), ...optionsOf(choices))
      : create("input", { name, placeholder: hint, spellcheck: false, autocapitalize: "off" });
  const note = create("small", { id: `help-${name}` }, OWN_HELP[name] ?? help);
  field.setAttribute("aria-describedby", note.id);
  const whole = create("div", {}, create("label", {}, name, field), note);
  if (kind === "file") {
    const picker = create("input", { type: "file", ariaLabel: `Choose a file for ${name}` });
    picker.dataset.setting = name;
    note.append(" ", create("label", { className: "picker" }, "Choose a file", picker));
  }
  return whole;
}

export class SettingsForm {
  readonly element = byId<HTMLFormElement>("make-form");
  /** Those under "All settings". */
  readonly #others = SETTINGS.filter(({ name, heading }) => {
    return !this.field(name) && !NOT_OFFERED.test(name) && !NOT_OFFERED.test(heading);
  });
  #maskedPuzzle = "";

  constructor() {
    listPuzzles(this.field("puzzle") as HTMLSelectElement);
    for (const { name, kind, hint } of SETTINGS) {
      if (kind === "choice") this.field(name)?.append(...optionsOf(hint.split(" ").filter((it) => it !== "none")));
    }
    this.listMasks("3x3");
    for (const heading of new Set(this.#others.map((setting) => setting.heading))) {
      const fields = this.#others.filter((setting) => setting.heading === heading).map(fieldOf);
      const group = create("div", { className: "fields" }, ...fields);
      byId("more-groups").append(create("details", {}, create("summary", {}, heading), group));
    }
  }

  field(name: string): Field | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  show(settings: Map<string, string>): void {
    const hasOwn = bringsSettings(settings.get("alg") ?? "");
    byId("make-note").hidden = !hasOwn;
    for (const { name } of SETTINGS) {
      const [field, text] = [this.field(name), settings.get(name) ?? ""];
      if (field instanceof HTMLSelectElement) choose(field, text);
      else if (isCheckbox(field)) Object.assign(field, { checked: isOn(text || null), indeterminate: hasOwn && !text });
      // Setting the same text would move the caret.
      else if (field && field.value !== text) field.value = text;
    }
    const inUse = this.#others.map(({ name }) => name).filter((name) => settings.has(name));
    say("more-count", inUse.length > 0 ? `(${inUse.join(", ")})` : "");
  }

  listMasks(puzzle: string): void {
    if (puzzle === this.#maskedPuzzle) return;
    this.#maskedPuzzle = puzzle;
    const menu = this.field("mask") as HTMLSelectElement;
    const chosen = menu.value;
    menu.replaceChildren(new Option("Automatic", ""), new Option("All", "none"), ...optionsOf(puzzleNamed(puzzle).masks));
    choose(menu, chosen);
  }
}

function isCheckbox(field: Field | null): field is HTMLInputElement & { type: "checkbox" } {
  return field?.type === "checkbox";
}

export function isLink(moves: string): boolean {
  return /^\s*(https?:\/\/|[\w.]+\.(net|com)\/)/.test(moves);
}

function bringsSettings(moves: string): boolean {
  return isLink(moves) || moves.includes("@set");
}

/** A box that is not ticked must say so only where `moves` might tick it. */
export function textIn(field: Field, moves: string): string {
  if (!isCheckbox(field)) return field.value;
  if (field.checked) return "on";
  return bringsSettings(moves) ? "off" : "";
}
