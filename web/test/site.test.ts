// The site, as its visitors use it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { assertAccessible, cubereel, onBothBackends, read, SCRAMBLE, SUNE, until, useBrowser } from "./support.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const COLOURS = { U: "W", R: "R", F: "G", D: "Y", L: "O", B: "B" };

function coloursAfter(moves) {
  return cubereel("state", "-a", moves).replace(/./g, (face) => COLOURS[face]);
}

async function sharedLink(page) {
  await page.getByRole("button", { name: "Copy the link" }).click();
  return page.locator("#shared").inputValue();
}

async function assertFitsAndIsAccessible(page) {
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  await assertAccessible(page);
}

onBothBackends("the site", (lab) => {
  it("shows pasted moves, a link and a lesson, and its link brings them back", async () => {
    const page = await lab.open("", PHONE);
    const player = page.locator("#make-player");
    const pasted = [
      ["R U’ F2", 3],
      ["https://alg.cubing.net/?setup=F&alg=R_U-_R-_F-", 4],
      ["// @title Pair\r\nU // Bring it above\r\nR U R' U' // Put it in & <b>go</b>", 5],
    ];
    for (const [text, steps] of pasted) {
      await page.getByLabel("Moves, a link or a lesson").fill(text);
      await until(player, "stepCount", steps);
    }
    await page.getByLabel("Stickers to show").selectOption("F2L");
    await player.evaluate((element) => Object.assign(element, { currentStep: 2 }).pause());
    const facts = ["settings", "currentTime", "currentState", "error"];
    const shown = await read(player, ...facts);
    await assertFitsAndIsAccessible(page);

    const again = (await lab.open(await sharedLink(page))).locator("#make-player");
    assert.deepEqual(await read(again, ...facts), shown);
  });

  it("turns a puzzle by hand, and solves it", async () => {
    const page = await lab.open("#v=1&tab=turn", PHONE);
    const player = page.locator("#turn-player");
    await page.getByRole("button", { name: "U prime", exact: true }).click();
    await player.locator("canvas").press("f");
    await until(player, "currentState", cubereel("state", "-a", "U' F"));
    // Down the front's right column.
    const { x, y, width, height } = await player.locator("canvas").boundingBox();
    await page.mouse.move(x + width * 0.53, y + height * 0.48);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.53, y + height * 0.85, { steps: 8 });
    await page.mouse.up();
    await until(player, "currentState", cubereel("state", "-a", "U' F R'"));
    await assertFitsAndIsAccessible(page);

    const again = await lab.open(await sharedLink(page));
    await again.locator("#turned-moves").getByText("U' F R'").waitFor();
    await again.locator("#turn-puzzle").selectOption("pyraminx");
    await again.getByRole("button", { name: "Scramble" }).click();
    await until(again.locator("#turn-player"), "solved", false);
    await again.getByRole("button", { name: "Solve", exact: true }).click();
    await again.getByText("Solved!").waitFor();
  });

  it("takes a cube's colours, and steps through its lesson until it is solved", async () => {
    const page = await lab.open("#v=1&tab=solve", { ...PHONE, reducedMotion: "reduce" });
    const [player, colours] = [page.locator("#solve-player"), coloursAfter(SCRAMBLE)];
    // The net is read U, L, F, R, B, D.
    const typed = [0, 4, 2, 1, 5, 3].map((face) => colours.slice(9 * face, 9 * face + 9)).join("");
    await page.locator("#net button").first().focus();
    await page.keyboard.type(typed.slice(0, -1) + (typed.endsWith("W") ? "Y" : "W"));
    await page.locator("#net-problem:not(:empty)").waitFor();
    await assertFitsAndIsAccessible(page);
    await page.locator("#net button").last().click();
    await page.keyboard.type(typed.slice(-1));
    await page.getByRole("button", { name: "Solve it" }).click();
    await until(player, "currentState", cubereel("state", "-a", SCRAMBLE));
    await assertFitsAndIsAccessible(page);

    await player.evaluate((element) => {
      element.made = [];
      element.addEventListener("move", ({ detail }) => element.made.push(detail.moves));
    });
    for (let steps = 0; !(await read(player, "solved")).solved; steps++) {
      assert.ok(steps < 150);
      await page.locator("#step-on").dispatchEvent("click");
    }
    const { made } = await read(player, "made");
    assert.match(cubereel("state", "--setup", SCRAMBLE, "-a", made.join(" ")), /^(?:(.)\1{8}){6}$/);
  });

  it("keeps a hostile address as text", async () => {
    const markup = `"'><img src=x onerror=alert(1)></textarea><script>alert(2)</script>`;
    const names = ["alg", "puzzle", "mask", "title", "at", "turn.puzzle", "turn.alg", "solve.colors", "solve.method", "download.size"];
    const page = await lab.open(`#${new URLSearchParams(names.map((name) => [name, markup]))}`);
    await page.locator("#make-player").getByRole("alert").waitFor();
    assert.equal(await page.getByLabel("Moves, a link or a lesson").inputValue(), markup);
    await page.getByRole("button", { name: "Copy a player for your site" }).click();
    const copied = await lab.embed(await page.locator("#shared").inputValue(), {}, "");
    assert.equal(await copied.locator("cube-reel").getAttribute("alg"), markup);
    for (const tab of ["Turn", "Solve my cube"]) await page.getByRole("button", { name: tab, exact: true }).click();
    assert.equal((await page.locator("main img").count()) + (await copied.locator("img").count()), 0);

    await page.goto(`${lab.address}#alg=${"R".repeat(1_000_001)}`);
    await page.getByText("This address is too long").waitFor();
    await page.goto(`${lab.address}#v=2&alg=R`);
    await page.getByText("made by a later cubereel").waitFor();
  });
});

describe("the site", () => {
  const lab = useBrowser("webgpu");

  it("opens an address of format 1 whole", async () => {
    const address = (await readFile(new URL("fixtures/address-1.txt", import.meta.url), "utf8")).trim();
    const page = await lab.open(address);
    await until(page.locator("#solve-player"), "currentTime", 2.5);
    const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("#")[1]));
    assert.deepEqual(fieldsOf(await sharedLink(page)), fieldsOf(address));
    await page.getByRole("button", { name: "Turn", exact: true }).click();
    await until(page.locator("#turn-player"), "currentState", cubereel("state", "-p", "skewb", "-a", "R U L'"));
    await page.getByRole("button", { name: "Make", exact: true }).click();
    await until(page.locator("#make-player"), "currentTime", 1);
    assert.equal((await read(page.locator("#make-player"), "alg")).alg, SUNE);
  });

  it("plays each of its examples", async () => {
    const page = await lab.open("");
    for (const link of await page.locator(".examples a").all()) {
      const loaded = page.locator("#make-player").evaluate((element) => {
        return new Promise((resolve) => ["load", "error"].map((name) => element.addEventListener(name, () => resolve(name))));
      });
      await link.click();
      assert.equal(await loaded, "load");
      assert.deepEqual(await read(page.locator("#make-player"), "error", "warnings"), { error: null, warnings: [] });
    }
  });

  it("keeps its address up to date while it plays, and loses nothing to examples or to Back", async () => {
    const page = await lab.open(`#v=1&turn.alg=F&solve.colors=${coloursAfter(SCRAMBLE)}`);
    await page.getByLabel("Moves, a link or a lesson").fill("(R U)200");
    await page.waitForURL(/alg=%28R\+U%29200/);
    assert.equal((await read(page.locator("#make-player"), "paused")).paused, false);
    await page.getByRole("link", { name: "the Sune" }).click();
    await page.waitForURL(/mask=OLL.*turn\.alg=F.*solve\.colors/);
    await page.goBack();
    assert.equal(await page.getByLabel("Moves, a link or a lesson").inputValue(), "(R U)200");

    await page.getByRole("button", { name: "Turn", exact: true }).click();
    await page.getByRole("button", { name: "R", exact: true }).click();
    await page.locator("#turned-moves").getByText("F R").waitFor();
    await page.goBack();
    await page.locator("#make-form").waitFor();
    await page.waitForURL(/turn\.alg=F\+R/);
  });

  it("lets a link's settings be undone, and drops those of the moves before it", async () => {
    const page = await lab.open("#v=1&setup=F2&alg=R");
    const player = page.locator("#make-player");
    await page.getByLabel("Moves, a link or a lesson").fill("https://alg.cubing.net/?alg=R_U&type=alg");
    await until(player, "stepCount", 2);
    await until(player, "solved", true);
    for (let clicks = 0; clicks < 2; clicks++) await page.getByLabel("Start from the case").click();
    await until(player, "currentState", cubereel("state", "-a", "R U"));
  });

  it("catches a skipped centre, and puts the mark on a misread sticker", async () => {
    const page = await lab.open("#v=1&tab=solve");
    await page.locator("#advice:not(:empty)").waitFor();
    await page.keyboard.type("yborg");
    await page.getByText("The mark is on the centre: tap white").waitFor();
    const colours = coloursAfter(SCRAMBLE);
    await page.locator("#net-letters").fill(`${colours.slice(0, 14)}W${colours.slice(15)}`);
    await page.getByRole("button", { name: "Solve it" }).click();
    await page.locator("#net .suspect[aria-current]").waitFor();
    await page.keyboard.type(colours[14]);
    await page.getByRole("button", { name: "Solve it" }).click();
    await page.getByRole("button", { name: "Next step" }).waitFor();
  });

  it("shares the solution that is on show under Turn", async () => {
    const page = await lab.open("#v=1&tab=turn&turn.setup=R+U&turn.alg=F");
    await page.locator("#turned-moves").getByText("F").waitFor();
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    await page.getByText("Solved!").waitFor();
    assert.match(await sharedLink(page), /turn\.setup=R\+U&turn\.alg=F&turn\.solve=short/);
  });

  it("reads a lesson as Notepad saves it", async () => {
    const page = await lab.open("");
    const buffer = Buffer.from("\ufeffR U // Größe\r\nF’", "utf16le");
    await page.locator("#lesson-file").setInputFiles({ name: "lesson.txt", mimeType: "text/plain", buffer });
    await until(page.locator("#make-player"), "stepCount", 3);
    assert.equal(await page.getByLabel("Moves, a link or a lesson").inputValue(), "R U // Größe\nF’");
  });

  it("explains a format that the browser lacks", async () => {
    const page = await lab.open("");
    await page.evaluate("delete window.VideoEncoder");
    await page.locator(".formats").getByText("MP4").click();
    await page.getByText("This browser has no video encoder (WebCodecs), so MP4 cannot be made here.").waitFor();
    assert.ok(await page.getByRole("button", { name: "Download MP4" }).isDisabled());
  });
});
