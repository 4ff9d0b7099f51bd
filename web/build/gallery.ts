// Takes the manual's screenshots of the site and the player. It is given a folder of `batch --player`.

import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./chromium.js";
import { ROOT, SITE } from "./folders.js";
import { serve } from "./server.js";

/** Milliseconds for a solver and the first pictures. */
const SETTLING = 5000;
const COLOURS = "YBOOWGYBBWYYRRBWWWGYOOGGYRORWGWYBROGBYRYOWBGBGROOBRRGW";
const HALF_ENTERED = "YBOOWGYBB....R....GYOOG........Y....BYRYOWBGB....B....";
const PHONE_SCREENS = [
  "tab=turn&turn.puzzle=megaminx&turn.alg=R+U+F'",
  `tab=solve&solve.colors=${HALF_ENTERED}`,
  `tab=solve&solve.colors=${COLOURS}&solve.at=150`,
];

const folder = await mkdtemp(join(tmpdir(), "cubereel-gallery-"));
await cp(SITE, folder, { recursive: true });
await cp(process.argv[2] ?? "", join(folder, "sheet"), { recursive: true });
const example = /```html\n([^`]*)/.exec(await readFile(join(ROOT, "docs", "element.md"), "utf8"))?.[1];
await writeFile(join(folder, "players.html"), `<!doctype html><body style="font-family: sans-serif">${example}`);
const frames = PHONE_SCREENS.map((fields) => {
  return `<iframe src="./#${fields}" width=390 height=680 style="border: 1px solid #aab0bc"></iframe>`;
});
await writeFile(join(folder, "phones.html"), `<!doctype html><body style="display: flex; gap: 16px">${frames.join("")}`);

const { server, address } = await serve(folder, 0);
const browser = await launch("webgpu");

async function photograph(name: string, path: string, width: number, height: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  await page.goto(address + path);
  await page.waitForTimeout(SETTLING);
  await page.screenshot({ path: join(ROOT, "docs", "gallery", `${name}.png`) });
  await page.close();
}

await photograph("site", "#v=1&alg=R+U+R'+U+R+U2+R'&case=on&mask=OLL&top=yellow", 1200, 960);
await photograph("site-phone", "phones.html", 1224, 698);
await photograph("players", "players.html", 1000, 420);
await photograph("sheet-player", "sheet/", 1200, 620);
await browser.close();
server.close();
await rm(folder, { recursive: true });
