// What a player shows is what the command draws.

import assert from "node:assert/strict";
import { it } from "node:test";
import { assertSamePicture, onBothBackends, pictureOf, read, SCRAMBLE, snapshot } from "./support.js";

const SOLVE = "R U R' U' // pair\nF R U R' U' F' U2 R U R' U R U2 R' // last layer\nU2 D2 R2";
const midTurn = (alg, more = {}) => ({ setup: SCRAMBLE, alg, at: 0.61, ...more });
const STUDIO = { finish: "studio", size: "300" };

/** The jobs of tests/cli, by the names of their snapshots. */
const JOBS = {
  solved: {},
  "turn-x": midTurn("R"),
  "turn-y": midTurn("D'"),
  "turn-slice": midTurn("M"),
  "turn-together": midTurn("(U D)"),
  "size-2": midTurn("U", { puzzle: "2" }),
  "size-5": midTurn("Rw", { puzzle: "5" }),
  "size-40": midTurn("9Uw", { puzzle: "40" }),
  "style-stickerless": midTurn("R", { style: "stickerless" }),
  "style-flat": midTurn("R", { style: "flat" }),
  transparent: midTurn("R", { background: "transparent" }),
  recoloured: { colors: "japanese", body: "white", background: "#223", camera: "-25,130,10" },
  "aid-track": midTurn("R", { track: "UFR,UL=cyan", mask: "cross" }),
  "aid-hint-stickers": { alg: SCRAMBLE, "hint-stickers": "on", at: 99 },
  "aid-back-view": midTurn("R", { "back-view": "on", size: "320x160" }),
  "aid-labels-speffz": { labels: "speffz" },
  "captions-wide": { alg: SOLVE, captions: "on", title: "Solve", timer: "on", at: 1.9001, size: "400x225" },
  studio: midTurn("R", STUDIO),
  "studio-megaminx": { ...STUDIO, puzzle: "megaminx", alg: "R", at: 0.61 },
  "studio-square1": { ...STUDIO, puzzle: "square1", alg: "/", at: 0.61, style: "stickerless" },
  "pyraminx-turning": { puzzle: "pyraminx", setup: "U L' B R' U B' l r", alg: "R", at: 0.62, size: "256", background: "white" },
};

onBothBackends("pictures", (lab) => {
  it("agree with the native snapshots", async () => {
    const player = (await lab.embed('<cube-reel controls="none"></cube-reel>')).locator("cube-reel");
    const faults = [];
    for (const [name, { at = 0, ...job }] of Object.entries(JOBS)) {
      const settings = { size: "200", background: "#c9ced6", ...job };
      await player.evaluate(
        (element, [settings, at]) => {
          element.style.width = `${parseInt(settings.size)}px`;
          Object.assign(element, { settings, currentTime: at });
        },
        [settings, at],
      );
      assert.deepEqual(await read(player, "error", "backend"), { error: null, backend: lab.backend });
      try {
        assertSamePicture(await pictureOf(player), await snapshot(name), name);
      } catch (error) {
        faults.push(error.message);
      }
    }
    assert.deepEqual(faults, []);
  });
});
