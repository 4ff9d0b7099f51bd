// The files that the site makes, beside those of the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { decode } from "../build/pixels.js";
import { assertSamePicture, compare, cubereel, onBothBackends, SCRAMBLE, snapshot, until } from "./support.js";

const JOB = { setup: SCRAMBLE, alg: "R U", size: "200", fps: "25" };
const FLAGS = Object.entries(JOB).flatMap(([name, text]) => [`--${name}`, text]);

function addressOf(settings) {
  return `#${new URLSearchParams({ v: "1", ...settings })}`;
}

async function download(page, format) {
  await page.locator(".formats").getByText(format).click();
  const saved = page.waitForEvent("download");
  const refused = page.locator("#download-problem:not(:empty)").textContent();
  await page.getByRole("button", { name: `Download ${format}` }).click();
  const file = await Promise.race([saved, refused.then((problem) => assert.fail(problem))]);
  assert.equal(file.suggestedFilename(), `cubereel.${format.toLowerCase()}`);
  return readFile(await file.path());
}

onBothBackends("downloads", (lab) => {
  async function nativeFrames(name) {
    cubereel(...FLAGS, "--adapter", "cpu", "--record", join(lab.folder, name));
    return decode(await readFile(join(lab.folder, name)));
  }

  it("hold the command's frames, as GIF, MP4 and WebM", async () => {
    const page = await lab.open(addressOf(JOB));
    for (const format of ["GIF", "MP4", "WebM"]) {
      const frames = await nativeFrames(`native.${format.toLowerCase()}`);
      const { meanError } = compare(decode(await download(page, format)), frames);
      assert.ok(meanError < 2, `${format}: ${meanError}`);
    }
  });

  it("keep a WebM's transparency", async () => {
    const page = await lab.open(addressOf({ ...JOB, background: "transparent" }));
    const pixels = decode(await download(page, "WebM"), "-c:v", "libvpx-vp9");
    const alphaAt = (x, y) => pixels[4 * (200 * y + x) + 3];
    assert.ok(alphaAt(2, 2) < 5 && alphaAt(100, 100) > 250);
  });

  it("show the moment on show, as PNG and SVG", async () => {
    const page = await lab.open(addressOf({ ...JOB, alg: "R", at: "0.61" }));
    await until(page.locator("#make-player"), "currentTime", 0.61);
    assertSamePicture(decode(await download(page, "PNG")), await snapshot("turn-x"));

    await page.locator("#download").getByLabel("View").selectOption("net");
    await page.getByLabel("Moment").selectOption("end");
    const svg = await download(page, "SVG");
    const native = join(lab.folder, "native.svg");
    cubereel("image", "--setup", SCRAMBLE, "-a", "R", "--size", "200", "--view", "net", "-o", native);
    const drawn = (input) => decode(execFileSync("rsvg-convert", { input }));
    assertSamePicture(drawn(svg), drawn(await readFile(native)));
  });

  it("show their progress, can be cancelled, and are refused past the limits", async () => {
    const page = await lab.open(addressOf({ ...JOB, alg: "(R U)500" }));
    await page.getByRole("button", { name: "Download GIF" }).click();
    await page.waitForFunction(() => document.querySelector("#progress").value > 0);
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByText("Cancelled.").waitFor();

    for (const [settings, cause] of [
      [{ alg: "(R U)40000" }, "a browser makes 108000"],
      [{ size: "5000x100" }, "at most 4096 pixels"],
    ]) {
      await page.goto(lab.address + addressOf({ ...JOB, ...settings }));
      await page.getByRole("button", { name: "Download GIF" }).click();
      await page.locator("#download-problem").getByText(cause).waitFor();
    }
  });
});
