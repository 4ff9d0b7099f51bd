// The form of settings: the common ones that the page has, and a field for every other in the engine's table.

import { SETTINGS } from "#menus";
import { byId, choose, create, say } from "./dom.js";
import { listPuzzles, puzzleNamed } from "./menus.js";

type Setting = (typeof SETTINGS)[number];
export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A link goes in the box for moves, and the rest mean nothing in a browser. */
const NOT_OFFERED = ["url", "adapter", "Sound"];

function optionsOf(values: string[]): HTMLOptionElement[] {
  return values.map((value) => new Option(value));
}

function fieldOf({ name, kind, hint, help }: Setting): HTMLElement {
  const choices = kind === "switch" ? ["on", "off"] : hint.split(" ");
  const field =
    kind === "switch" || kind === "choice"
      ? create("select", { name }, new Option("Default", ""), ...optionsOf(choices))
      : create("input", { name, placeholder: hint, spellcheck: false, autocapitalize: "off" });
  const note = create("small", { id: `help-${name}` }, help);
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
    return !this.field(name) && !NOT_OFFERED.includes(name) && !NOT_OFFERED.includes(heading);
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
    for (const { name } of SETTINGS) {
      const [field, text] = [this.field(name), settings.get(name) ?? ""];
      if (field instanceof HTMLSelectElement) choose(field, text);
      else if (isCheckbox(field)) field.checked = !["", "off", "false", "no"].includes(text);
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
    menu.replaceChildren(new Option("All", ""), ...optionsOf(puzzleNamed(puzzle).masks));
    choose(menu, chosen);
  }
}

function isCheckbox(field: Field | null): field is HTMLInputElement & { type: "checkbox" } {
  return field?.type === "checkbox";
}

export function textIn(field: Field): string {
  if (isCheckbox(field)) return field.checked ? "on" : "";
  return field.value;
}
