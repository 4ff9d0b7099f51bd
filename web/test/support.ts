// A browser and a server for a group of tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import axe from "axe-core";
import { launch } from "../build/chromium.js";
import { ROOT, SITE } from "../build/folders.js";
import { decode } from "../build/pixels.js";
import { serve } from "../build/server.js";
import { BACKENDS } from "../src/protocol.js";

export const SUNE = "R U R' U R U2 R'";
export const SCRAMBLE = "R U2 F' L D' B R' F2 D";

/** Edges are smoothed in steps, and Chromium's software adapter places corners less finely than Mesa's. */
const CHANNEL_TOLERANCE = 34;
const WRONG_PIXELS_IN = 2000;
const MOST_MEAN_ERROR = 0.5;

/** The native command, which `cargo test` has built. */
export function cubereel(...parameters) {
  const binary = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", "cubereel");
  return execFileSync(binary, [...parameters, "--quiet"], { encoding: "utf8" }).trim();
}

/** Registers the hooks of a group. A test fails if its page throws, or asks anything of another host. */
export function useBrowser(backend) {
  let server, faults;
  const lab = {
    backend,
    /** The paths that the server was asked for in this test. */
    fetched: [],
    async open(path, options = {}) {
      const page = await lab.browser.newPage({ viewport: { width: 900, height: 700 }, ...options });
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`));
      page.on("request", (request) => {
        if (!/^(http:\/\/(localhost|127\.0\.0\.1):|blob:|data:|file:)/.test(request.url())) faults.push(request.url());
      });
      await page.goto(new URL(path, lab.address).href);
      return page;
    },
    /** A page of somebody's own, with the one script tag. */
    async embed(html, options, script = '<script src="cube-reel/cube-reel.js"></script>') {
      const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">';
      await writeFile(join(lab.folder, "page.html"), `${head}${script}<body style="margin: 0"><main>${html}</main>`);
      return lab.open("page.html", options);
    },
  };
  before(async () => {
    lab.folder = await mkdtemp(join(tmpdir(), "cubereel-web-"));
    await cp(SITE, lab.folder, { recursive: true });
    ({ server, address: lab.address } = await serve(lab.folder, 0));
    server.on("request", ({ url }) => lab.fetched.push(url));
    lab.browser = await launch(backend);
    faults = [];
  });
  afterEach(async () => {
    for (const context of lab.browser.contexts()) await context.close();
    lab.fetched.length = 0;
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await lab.browser.close();
    server.close();
    await rm(lab.folder, { recursive: true });
  });
  return lab;
}

export function onBothBackends(name, tests) {
  for (const backend of BACKENDS) describe(`${name}, with ${backend}`, () => tests(useBrowser(backend)));
}

/** Properties of a player, once it has done all that was asked of it. */
export function read(player, ...names) {
  return player.evaluate(async (element, names) => {
    await element.updated();
    return Object.fromEntries(names.map((name) => [name, element[name]]));
  }, names);
}

/** Until the player has this value in this property. */
export async function until(player, name, value) {
  const holds = ([element, name, value]) => element[name] === value;
  await player.page().waitForFunction(holds, [await player.elementHandle(), name, value]).catch(async () => {
    assert.fail(`${name} is not ${value}: ${JSON.stringify(await read(player, name, "error"))}`);
  });
}

/** What the screen shows of a player's picture. */
export async function pictureOf(player) {
  await read(player);
  return decode(await player.locator("canvas").screenshot({ omitBackground: true }));
}

export function compare(actual, expected) {
  assert.equal(actual.length, expected.length, "the sizes differ");
  // Colour counts only as far as it shows.
  const shown = (pixels, start, channel) => (channel === 3 ? 255 : pixels[start + channel]) * (pixels[start + 3] / 255);
  let [wrongPixels, total] = [0, 0];
  for (let start = 0; start < actual.length; start += 4) {
    let worst = 0;
    for (let channel = 0; channel < 4; channel++) {
      const error = Math.abs(shown(actual, start, channel) - shown(expected, start, channel));
      worst = Math.max(worst, error);
      total += error;
    }
    if (worst > CHANNEL_TOLERANCE) wrongPixels += 1;
  }
  return { wrongPixels, meanError: total / actual.length };
}

export function assertSamePicture(actual, expected, name = "the picture") {
  const { wrongPixels, meanError } = compare(actual, expected);
  const isSame = wrongPixels <= actual.length / 4 / WRONG_PIXELS_IN && meanError <= MOST_MEAN_ERROR;
  assert.ok(isSame, `${name}: ${wrongPixels} pixels differ, and the mean error is ${meanError}`);
}

export async function snapshot(name) {
  return decode(await readFile(join(ROOT, "tests", "snapshots", `${name}.png`)));
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`), []);
}
