// Does what players on a page commonly do, and prints the numbers of the functions that ran.
// Those go into the file that every visitor loads, so each job here has its price in bytes.

import { readFile } from "node:fs/promises";
import type { Action } from "../src/protocol.js";
import { instantiate } from "../src/worker/instance.js";
import { remove, type Screen, update } from "../src/worker/update.js";

const SUNE = "R U R' U R U2 R'";
const SOLVE = "x2 y' // inspection\nD' R L2 . r u' M2 E S' // cross\n(U R U' R')2 [R, U] [F: Rw2' U’] z // pair";

const JOBS: Record<string, string>[] = [
  {},
  { alg: SUNE },
  { alg: SUNE, easing: "step", spin: "0" },
  { alg: SUNE, case: "", mask: "oll", top: "yellow" },
  { alg: `y ${SUNE} y2 M2 U M2 U2 M2 U M2`, case: "on", mask: "pll", top: "yellow", front: "blue" },
  { alg: "U R U' R'", case: "", mask: "f2l", camera: "30,25", zoom: "0.9", background: "#c9ced6", "turn-time": "0.4" },
  { alg: SOLVE, setup: "D2 F' L2 B U' R2 F2 D L' B2 U2 R F' D' B' L U R' F U2 B D' L2", background: "white" },
  { alg: SUNE, puzzle: "2x2", case: "" },
  { alg: "Rw U2 x 2R 3Rw' r2 2-3Uw", puzzle: "4x4" },
  { alg: "Rw U2 3Rw' M", puzzle: "7" },
];

const command = (name: string): Action => ["command", name];
const VISIT: Action[] = [
  ...["once", "play", "pause", "forward", "forward", "back", "loop", "play", "pause", "once"].map(command),
  ["seek", 0.3],
  command("back"),
  ["seekStep", 1],
  ["seek", Infinity],
  command("play"),
  ["press", 0.5, 0.5, false],
  ["drag", 0.9, 0.1],
  ...["release", "reset-view"].map(command),
  ["seek", 0],
  command("play"),
];
const SECONDS = [0, 0.1, 0.2];

const screen: Screen = { longestSide: 4096, show: (frame) => void frame.free() };

function rehearse(settings: Record<string, string>): void {
  const source = { settings, defaults: { background: "transparent", "text-color": "rgb(0, 0, 0)" }, files: {} };
  const advance = (seconds: number, actions: Action[] = [], isNew = false) => {
    const room: [number, number] = [320, 300];
    const report = update({ id: 0, ...(isNew && { source }), actions, seconds, skipsMotion: false, room }, screen);
    if (report.error) throw new Error(report.error);
    return report.status?.isMoving;
  };
  advance(0, [], true);
  for (const action of VISIT) {
    advance(0, [action]);
    for (const seconds of SECONDS) advance(seconds);
  }
  while (advance(0.1));
  remove(0);
}

const ran = new Set<number>();
const module = await WebAssembly.compile(await readFile(process.argv[2] ?? ""));
await instantiate(module, { rehearsal: { ran: (number: number) => ran.add(number) } });
JOBS.forEach(rehearse);
console.log([...ran].join("\n"));
