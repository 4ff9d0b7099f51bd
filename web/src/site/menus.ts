// The puzzles that menus offer.

import { PUZZLES } from "#menus";
import { create } from "./dom.js";

const LARGEST_CUBE = 128;
const CUBES = PUZZLES.filter(({ name }) => /^\d/.test(name));

export function listPuzzles(menu: HTMLSelectElement): void {
  menu.append(...PUZZLES.map(({ name, title }) => new Option(title, name)));
  const larger = create("optgroup", { label: "Larger cubes" });
  for (let size = CUBES.length + 2; size <= LARGEST_CUBE; size++) larger.append(new Option(`${size}x${size}`));
  menu.append(larger);
}

/** A larger cube has the masks and buttons of the largest that is listed. */
export function puzzleNamed(name: string): { masks: string[]; buttons: string[][] } {
  return PUZZLES.find((puzzle) => puzzle.name === name) ?? CUBES.at(-1) ?? { masks: [], buttons: [] };
}
