// Settings as attributes.

import { SETTING_NAMES, SWITCHES } from "#names";
import type { Controls } from "../api.js";
import { propertyOf, SHARED_WITH_HTML } from "./naming.js";

/** A change of any other keeps the player's place. */
const OF_THE_MOVES = ["puzzle", "state", "setup", "alg", "url", "case", "solve", "cross", "stage", "seed"];
const OWN = ["autoplay", "loop", "controls", "turnable"];
/** Those of HTML that are not spelt as their properties are, and those of frameworks. */
const OF_OTHERS = /^(on|aria-|item|ng|hx-|[vx]-|[^a-z])|^(accesskey|class|contenteditable|exportparts|is|tabindex)$/;
const [ON, OFF] = [/^\s*(true|yes)\s*$/i, /^\s*(off|false|no)\s*$/i];

/** Frameworks write a switch that is off as "false". */
export function isOn(text: string | null): boolean {
  return text !== null && !OFF.test(text);
}

function textFor(setting: string, value: string): string {
  if (!SWITCHES.includes(setting)) return value;
  if (OFF.test(value)) return "off";
  return ON.test(value) ? "on" : value;
}

export function controlsOf(text: string | null): Controls {
  const word = (text ?? "").trim().toLowerCase();
  if (word === "none" || OFF.test(word)) return "none";
  return word === "buttons" ? word : "all";
}

export function settingOf(attribute: string): string {
  return attribute.replace(/^data-/, "").replace("colour", "color").replace("analyse", "analyze");
}

export function isOfTheMoves(setting: string): boolean {
  return OF_THE_MOVES.includes(setting) || setting === "scramble-length" || setting === "random-state";
}

export const OBSERVED = [
  ...OWN,
  ...[...SETTING_NAMES, "colours", "text-colour", "analyse"].flatMap((name) => [name, `data-${name}`]),
];

/** All that may be meant as settings. The engine knows which are, and warns of the rest. */
export function readAttributes(element: Element): Record<string, string> {
  const settings = new Map<string, string>();
  for (const { name, value } of element.attributes) {
    const isCss = name === "style" && !/^\s*\w+\s*$/.test(value);
    const isOthers = OWN.includes(name) || OF_OTHERS.test(name) || name in HTMLElement.prototype;
    const isOverruled = element.hasAttribute(`data-${name}`);
    if (isCss || isOverruled || (isOthers && !SHARED_WITH_HTML.includes(name))) continue;
    if (!name.startsWith("data-") || OBSERVED.includes(name)) settings.set(settingOf(name), textFor(settingOf(name), value));
  }
  return Object.fromEntries(settings);
}

/** `null` takes the setting away. */
export function writeAttribute(element: Element, setting: string, text: string | null): void {
  const isPrefixed = SHARED_WITH_HTML.includes(setting) || element.hasAttribute(`data-${setting}`);
  const attribute = isPrefixed ? `data-${setting}` : setting;
  if (text === null) element.removeAttribute(attribute);
  else element.setAttribute(attribute, text);
}

/** Gives each setting a property, and returns their names. */
export function defineProperties(prototype: Element): string[] {
  const settings = SETTING_NAMES.filter((setting) => !SHARED_WITH_HTML.includes(setting));
  return settings.map((setting) => {
    const property = propertyOf(setting);
    const isSwitch = SWITCHES.includes(setting);
    Object.defineProperty(prototype, property, {
      get(this: Element) {
        const text = this.getAttribute(`data-${setting}`) ?? this.getAttribute(setting);
        return isSwitch ? isOn(text) : text;
      },
      set(this: Element, value: string | number | boolean | null | undefined) {
        const isAbsent = value === null || value === undefined || value === false;
        writeAttribute(this, setting, isAbsent ? null : value === true ? "" : String(value));
      },
    });
    return property;
  });
}
