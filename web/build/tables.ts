// Asks the engine for its table of settings and its puzzles, and writes them as TypeScript.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Net, puzzlesTable, settingsTable } from "#engine";
import { propertyOf, SHARED_WITH_HTML } from "../src/element/naming.js";
import { instantiate } from "../src/worker/instance.js";
import { GENERATED } from "./folders.js";

/** The cubes that "Solve my cube" has lessons for. */
const TAUGHT_SIZES = [2, 3];

interface Setting {
  name: string;
  heading: string;
  kind: string;
  hint: string;
  help: string;
}

function readSetting(row: string): Setting {
  const [name = "", heading = "", kind = "", hint = "", help = ""] = row.split("\t");
  return { name, heading, kind, hint, help };
}

function readPuzzle(row: string): { name: string; title: string; masks: string[]; buttons: string[][] } {
  const [name = "", title = "", masks = "", buttons = ""] = row.split("\t");
  const pairs = buttons.split(" ").map((pair) => [...new Set(pair.split("|"))]);
  return { name, title, masks: masks.split(" ").filter(Boolean), buttons: pairs };
}

function constant(name: string, value: unknown): string {
  return `export const ${name} = ${JSON.stringify(value)};\n`;
}

function typesOf(settings: Setting[]): string {
  const names = settings.map(({ name }) => `\n  | "${name}"`);
  const properties = settings
    .filter(({ name }) => !SHARED_WITH_HTML.includes(name))
    .map(({ name, kind, help }) => {
      const [property, comment] = [propertyOf(name), `  /** ${help.replaceAll("*/", "* /")} */\n`];
      if (kind === "switch") return `${comment}  ${property}: boolean;\n`;
      return `${comment}  get ${property}(): string | null;\n  set ${property}(value: string | number | null);\n`;
    });
  return `export type SettingName =${names.join("")};\n\nexport interface SettingProperties {\n${properties.join("")}}\n`;
}

export async function writeTables(): Promise<void> {
  await instantiate(await WebAssembly.compile(await readFile(join(GENERATED, "webgpu", "engine_bg.wasm"))));
  const settings = settingsTable().map(readSetting);
  const namesOf = (some: Setting[]) => some.map(({ name }) => name);
  const switches = settings.filter(({ kind }) => kind === "switch");
  const files = {
    "settings.ts": typesOf(settings),
    // The element needs only these, and so stays small.
    "names.ts": constant("SETTING_NAMES", namesOf(settings)) + constant("SWITCHES", namesOf(switches)),
    "menus.ts": [
      constant("SETTINGS", settings),
      constant("PUZZLES", puzzlesTable().map(readPuzzle)),
      constant("SHADES", Net.shades()),
      constant("BLANK_NETS", TAUGHT_SIZES.map((size) => Net.blank(size).letters())),
    ].join(""),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(GENERATED, name), text);
}
