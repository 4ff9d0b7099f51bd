// <cube-reel> on somebody's page.

import assert from "node:assert/strict";
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PACKAGE } from "../build/folders.js";
import { countColoured } from "../build/pixels.js";
import {
  assertAccessible,
  assertSamePicture,
  compare,
  cubereel,
  onBothBackends,
  pictureOf,
  read,
  SUNE,
  until,
  useBrowser,
} from "./support.js";

const CASE = `<cube-reel alg="${SUNE}" mask="oll" case></cube-reel>`;
const MOST_BYTES = { webgpu: 450_000, webgl: 1_300_000 };

/** Counts the pictures that players are given, and the animation frames and workers that are asked for. */
const COUNTING = `<script>
  const counts = { transferFromImageBitmap: 0, requestAnimationFrame: 0, postMessage: 0 };
  const owners = [ImageBitmapRenderingContext.prototype, window, Worker.prototype];
  Object.keys(counts).forEach((name, index) => {
    const real = owners[index][name];
    owners[index][name] = function (...parameters) { counts[name]++; return real.apply(this, parameters); };
  });
</script>`;

async function playerIn(opening) {
  const player = (await opening).locator("cube-reel").first();
  await until(player, "currentPuzzle", "3x3");
  return player;
}

async function assertShowsCube(player) {
  assert.ok(countColoured(await pictureOf(player), 60) > 1500);
}

onBothBackends("a player", (lab) => {
  it("plays a case to its end with its own back end's first files alone", async () => {
    const player = await playerIn(lab.embed(CASE));
    assert.equal((await read(player, "currentState")).currentState, cubereel("state", "--case", "-a", SUNE));
    await assertShowsCube(player);
    await player.evaluate((element) => {
      element.heard = [];
      for (const name of ["play", "move", "pause", "ended"]) {
        element.addEventListener(name, (event) => element.heard.push(event.detail?.moves ?? name));
      }
    });
    await player.getByRole("button", { name: "Play" }).click();
    await player.page().waitForFunction("document.querySelector('cube-reel').heard.includes('ended')");
    const { heard, solved } = await read(player, "heard", "solved");
    assert.deepEqual([heard.join(" "), solved], [`play ${SUNE} pause ended`, true]);

    const files = ["", `-${lab.backend}`].map((suffix) => `/cube-reel/cube-reel${suffix}.js`);
    files.push(`/cube-reel/cube-reel-${lab.backend}.wasm`);
    assert.deepEqual(lab.fetched.toSorted(), [...files, "/page.html"].toSorted());
    const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(lab.folder, file))).length));
    assert.ok(sizes[0] + sizes[1] + sizes[2] < MOST_BYTES[lab.backend], `${sizes}`);
  });

  it("is one of 57 that share a worker, are drawn only in view, and are then idle", async () => {
    const page = await lab.embed(COUNTING + CASE.repeat(57));
    const [first, last] = [page.locator("cube-reel").first(), page.locator("cube-reel").last()];
    await until(first, "stepCount", 7);
    await assertShowsCube(first);
    const drawn = await page.locator(".is-drawn").count();
    assert.ok(drawn >= 4 && drawn <= 8, `${drawn}`);
    assert.equal(page.workers().length, 1);

    await first.evaluate((element) => Object.assign(element, { loop: true }).play());
    await until(first, "paused", false);
    await last.scrollIntoViewIfNeeded();
    await until(last, "stepCount", 7);
    await assertShowsCube(last);
    const before = await page.evaluate("({ ...counts })");
    await page.waitForTimeout(700);
    assert.deepEqual(await page.evaluate("counts"), before);
  });

  it("goes on from the same place after its graphics are lost", async () => {
    const player = await playerIn(lab.embed(CASE));
    await player.evaluate((element) => (element.currentStep = 3));
    const [picture, page] = [await pictureOf(player), player.page()];
    const replaced = page.waitForEvent("worker");
    await (await lab.browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
    await replaced;
    assert.deepEqual(await read(player, "currentStep", "error"), { currentStep: 3, error: null });
    assertSamePicture(await pictureOf(player), picture);
    await player.evaluate((element) => element.play());
    await until(player, "solved", true);
    assert.ok(compare(await pictureOf(player), picture).wrongPixels > 1000);
  });

  it("stands on an algorithm page that is opened from a disk", async () => {
    const out = join(lab.folder, "sheet");
    cubereel("batch", "--set", "pll:T,Ua", "--out", out, "--format", "svg", "--player-from", lab.folder);
    const page = await lab.open(pathToFileURL(join(out, "index.html")).href);
    const player = await playerIn(page);
    assert.deepEqual(await read(player, "solved", "backend"), { solved: false, backend: lab.backend });
    await assertShowsCube(player);
    await player.getByRole("button", { name: "Play" }).click();
    await until(player, "solved", true);
    await assertAccessible(page);
  });

  it("shows hostile attributes as text, and refuses what is past a limit", async () => {
    const player = await playerIn(lab.embed(CASE));
    const page = player.page();
    const markup = "<img src=x onerror=alert(1)>";
    const refused = [
      [{ alg: `R ${markup}` }, markup],
      [{ mask: markup }, markup],
      [{ alg: "((((R U)999)999)999)999" }, "1000000"],
      [{ alg: "(".repeat(100_000) }, "deep"],
      [{ puzzle: "100000" }, "128"],
      [{ size: "99999x99999" }, "8192"],
      [{ alg: "R", "turn-time": "1e300" }, "turn-time"],
      [{ url: "javascript:alert(1)" }, "link"],
    ];
    for (const [settings, cause] of refused) {
      await player.evaluate((element, settings) => (element.settings = settings), settings);
      const { error } = await read(player, "error");
      assert.ok(error?.replaceAll(",", "").includes(cause) && error.length < 1000, `${cause}: ${error}`);
      assert.equal(await player.getByRole("alert").textContent(), error);
    }

    const settings = { alg: `R // ${markup}`, logo: "/secret.png", font: "/secret.ttf", theme: "/secret.txt" };
    await player.evaluate((element, settings) => (element.settings = settings), settings);
    const { error, warnings } = await read(player, "error", "warnings");
    assert.ok(error === null && warnings.join().includes("secret.png"), `${error} ${warnings}`);
    assert.equal(await player.locator("[part=comment]").textContent(), markup);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(lab.fetched.filter((path) => path.includes("secret")), []);
    await assertShowsCube(player);
  });
});

describe("a player's controls", () => {
  const lab = useBrowser("webgpu");

  it("work by keyboard, and tell a screen reader what was done", async () => {
    const player = await playerIn(lab.embed(`<h1>Sune</h1>${CASE}`));
    const { keyboard } = player.page();
    await keyboard.press("Tab");
    for (const step of [1, 2, 3]) {
      await keyboard.press("ArrowRight");
      await until(player, "currentStep", step);
    }
    await player.getByRole("status").getByText("R prime. Move 3 of 7").waitFor({ state: "attached" });
    await keyboard.press("End");
    await until(player, "solved", true);
    await keyboard.press("Shift+ArrowLeft");
    assert.notEqual((await read(player, "currentCamera")).currentCamera, null);
    await keyboard.press("Home");
    await keyboard.press("Space");
    await until(player, "paused", false);
    await assertAccessible(player.page());
  });

  it("work by touch, where a drag looks around", async () => {
    const player = await playerIn(lab.embed(CASE, { hasTouch: true }));
    await player.getByRole("button", { name: "Step forward" }).tap();
    await until(player, "currentStep", 1);
    const picture = await pictureOf(player);
    const devtools = await player.page().context().newCDPSession(player.page());
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 100, y: 150 });
    for (const x of [130, 160, 190]) await touch("touchMove", { x, y: 150 });
    await touch("touchEnd");
    assert.ok(compare(await pictureOf(player), picture).wrongPixels > 1000);
    assert.equal((await read(player, "currentStep")).currentStep, 1);
  });

  it("move nothing by themselves for somebody who prefers reduced motion", async () => {
    const html = `${COUNTING}<cube-reel alg="${SUNE}" autoplay loop spin="40"></cube-reel>`;
    const player = await playerIn(lab.embed(html, { reducedMotion: "reduce" }));
    await player.page().waitForTimeout(500);
    assert.deepEqual(await read(player, "paused", "currentTime"), { paused: true, currentTime: 0 });
    assert.ok((await player.page().evaluate("counts.transferFromImageBitmap")) <= 2);
    await player.evaluate((element) => element.stepForward());
    assert.equal((await read(player, "currentStep")).currentStep, 1);
  });

  it("follow properties, and come back from an error", async () => {
    const player = await playerIn(lab.embed(CASE));
    await player.evaluate((element) => Object.assign(element, { currentStep: 2 }).updated());
    await player.evaluate((element) => (element.mask = "pll"));
    assert.equal((await read(player, "currentStep")).currentStep, 2);
    await player.evaluate((element) => (element.alg = "R Q"));
    assert.match((await read(player, "error")).error, /column 3/);
    await player.evaluate((element) => Object.assign(element, { puzzle: "skewb", alg: "R U", mask: null, case: false }));
    await player.evaluate((element) => (element.currentTime = 99));
    const state = cubereel("state", "-p", "skewb", "-a", "R U");
    assert.deepEqual(await read(player, "error", "currentState"), { error: null, currentState: state });
  });

  it("take switches as frameworks write them, and warn of what is no setting", async () => {
    const html = `<cube-reel alg="R" case="true" autoplay="false" controls="None" view="top" tabindex="0" v-cloak></cube-reel>`;
    const player = await playerIn(lab.embed(html));
    const warnings = ["view is not a setting of a player"];
    const facts = await read(player, "solved", "paused", "controls", "warnings");
    assert.deepEqual(facts, { solved: false, paused: true, controls: "none", warnings });
    assert.equal(await player.getByRole("button").count(), 0);
  });

  it("write repeated moves once, and count their rounds", async () => {
    const player = await playerIn(lab.embed(`<cube-reel alg="F (R U2 R')5 D"></cube-reel>`));
    await player.evaluate((element) => (element.currentStep = 6));
    await read(player);
    assert.equal(await player.locator("[part=moves]").textContent(), "F (R U2 R')5 D 2 of 5");
    assert.equal(await player.locator("mark").textContent(), "U2");
  });

  it("keep a drawn scramble through changes of look and place", async () => {
    const player = await playerIn(lab.embed('<cube-reel scramble-length="9"></cube-reel>'));
    await player.evaluate((element) => (element.currentStep = 9));
    const first = await read(player, "drawnSeed", "currentState");
    for (const style of ["flat", "stickerless", "stickers"]) {
      await player.evaluate((element, style) => (element.dataset.style = style), style);
      assert.deepEqual(await read(player, "drawnSeed", "currentState"), first);
    }
    await player.evaluate(async (element) => {
      const waiting = element.updated();
      element.remove();
      await Promise.all([waiting, element.updated()]);
      document.body.append(element);
    });
    assert.deepEqual(await read(player, "drawnSeed", "currentState"), first);
  });

  it("write in the page's colour of text when that changes", async () => {
    const player = await playerIn(lab.embed('<cube-reel data-title="Sune" mask="cross" colors="white,white,white,white,white,white"></cube-reel>'));
    assert.equal(countColoured(await pictureOf(player), 240), 0);
    await player.evaluate((element) => {
      document.body.style.color = "lime";
      return new Promise((resolve) => element.addEventListener("load", resolve));
    });
    assert.ok(countColoured(await pictureOf(player), 240) > 50);
  });

  it("say so, once, when their files are missing", async () => {
    await copyFile(join(lab.folder, "cube-reel", "cube-reel.js"), join(lab.folder, "alone.js"));
    const player = (await lab.embed(CASE, {}, '<script src="alone.js"></script>')).locator("cube-reel");
    assert.match((await read(player, "error")).error, /cannot fetch .*wasm/);
    await player.page().waitForTimeout(500);
    assert.ok(lab.fetched.length < 12, `${lab.fetched}`);
  });

  it("come as a module, and from another site", async () => {
    const other = lab.address.replace("localhost", "127.0.0.1");
    await assertShowsCube(await playerIn(lab.embed(CASE, {}, `<script type="module" src="${other}cube-reel/cube-reel.mjs"></script>`)));
    // A server that renders the page imports it too.
    const { exports } = JSON.parse(await readFile(join(PACKAGE, "package.json"), "utf8"));
    await import(pathToFileURL(join(PACKAGE, exports["."].default)).href);
    assert.match(await readFile(join(PACKAGE, exports["."].types), "utf8"), /get turnTime\(\): string \| null/);
  });
});

describe("a browser with no graphics", () => {
  const lab = useBrowser(null);

  it("is told so in the player", async () => {
    const page = await lab.embed(CASE);
    await page.getByRole("alert").getByText("this browser cannot draw the puzzle").waitFor();
  });
});
