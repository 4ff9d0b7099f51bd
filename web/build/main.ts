// Builds the site and the npm package from the engine that scripts/web has compiled.

import { copyFile, mkdir, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { BACKENDS, FONTS } from "../src/protocol.js";
import { bundlePlayer, bundleSite, packForDisk } from "./bundle.js";
import { DIST, GENERATED, PACKAGE, PLAYER, ROOT, SITE } from "./folders.js";
import { writeLicences } from "./licences.js";
import { writePackage } from "./package.js";
import { writeTables } from "./tables.js";

await rm(DIST, { recursive: true, force: true });
await mkdir(PLAYER, { recursive: true });

await writeTables();
for (const backend of BACKENDS) {
  await copyFile(join(GENERATED, backend, "first.wasm"), join(PLAYER, `cube-reel-${backend}.wasm`));
  await copyFile(join(GENERATED, backend, "rest.wasm"), join(PLAYER, `cube-reel-${backend}-rest.wasm`));
}
for (const font of FONTS) await copyFile(join(ROOT, "assets", font), join(PLAYER, font));
await bundlePlayer();
for (const backend of BACKENDS) await packForDisk(backend);
await bundleSite();
await writeLicences();
await writePackage();

console.error(`The site is in ${relative(ROOT, SITE)}, and the npm package in ${relative(ROOT, PACKAGE)}`);
