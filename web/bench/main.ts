// Measures <cube-reel> beside cubing.js's <twisty-player>, whose bundle is in the folder that is given.
// It prints a line of JSON, from which scripts/bench makes its rows.

import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { launch } from "../build/chromium.js";
import { PLAYER } from "../build/folders.js";
import { serve } from "../build/server.js";
import { BACKENDS } from "../src/protocol.js";
import { framesPerSecond, type Network, newPage, timeFirstFrame } from "./measure.js";

const [rivalFolder = "", alg = ""] = process.argv.slice(2);
const ROUNDS = 7;
/** A small player keeps up with the screen, which tells nothing of what it has to spare. */
const LARGE = { width: 1080, height: 1080 };
/** Chromium's own "Fast 4G". */
const PHONE: Network = { downloadThroughput: 1_012_500, uploadThroughput: 168_750, latency: 165 };

const HEAD = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">`;
const SHARED = `id="player" alg="${alg}" style="width: 100vw; height: 100vh"`;
/** With that zoom, both cubes cover as many pixels. */
const PAGES = {
  ours: `<script defer src="ours/cube-reel.js"></script><cube-reel ${SHARED} controls="none" zoom="0.92"></cube-reel>`,
  theirs: `<script type="module" src="theirs/twisty.js"></script>
    <twisty-player ${SHARED} control-panel="none" background="none" hint-facelets="none" tempo-scale="4"></twisty-player>`,
};

type Figures = Record<"bytes" | "first_s" | "first_on_phone_s" | "frames_per_s" | "large_frames_per_s", number>;

const folder = await mkdtemp(join(tmpdir(), "cubereel-bench-"));
await cp(PLAYER, join(folder, "ours"), { recursive: true });
await cp(rivalFolder, join(folder, "theirs"), { recursive: true });
for (const [name, html] of Object.entries(PAGES)) await writeFile(join(folder, `${name}.html`), HEAD + html);
const { server, address } = await serve(folder, 0);
const fetched = new Set<string>();
server.on("request", ({ url }: IncomingMessage) => fetched.add(url ?? ""));

async function measure(browser: Browser, name: string): Promise<Figures> {
  fetched.clear();
  const page = await newPage(browser);
  const first_s = await timeFirstFrame(page, `${address}${name}.html`);
  const files = await Promise.all([...fetched].map((path) => readFile(join(folder, path))));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  const frames_per_s = await framesPerSecond(page);
  await page.setViewportSize(LARGE);
  const large_frames_per_s = await framesPerSecond(page);
  await page.close();

  const phone = await newPage(browser);
  const first_on_phone_s = await timeFirstFrame(phone, `${address}${name}.html`, PHONE);
  await phone.close();
  return { bytes, first_s, first_on_phone_s, frames_per_s, large_frames_per_s };
}

function middleOf(rounds: Figures[]): Figures {
  const middle = (name: keyof Figures) => {
    const sorted = rounds.map((round) => round[name]).sort((a, b) => a - b);
    return sorted[Math.floor(sorted.length / 2)] ?? NaN;
  };
  return {
    bytes: middle("bytes"),
    first_s: middle("first_s"),
    first_on_phone_s: middle("first_on_phone_s"),
    frames_per_s: middle("frames_per_s"),
    large_frames_per_s: middle("large_frames_per_s"),
  };
}

const results: Record<string, { ours: Figures; theirs: Figures }> = {};
for (const backend of BACKENDS) {
  const browser = await launch(backend);
  const [ours, theirs]: [Figures[], Figures[]] = [[], []];
  // They take turns, since a machine's speed drifts.
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(browser, "ours"));
    theirs.push(await measure(browser, "theirs"));
  }
  await browser.close();
  results[backend] = { ours: middleOf(ours), theirs: middleOf(theirs) };
}
server.close();
await rm(folder, { recursive: true });
console.log(JSON.stringify(results));
