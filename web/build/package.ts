// The npm package: the player's files, with their types.

import { copyFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GENERATED, PACKAGE, PLAYER, ROOT, WEB } from "./folders.js";

async function types(): Promise<string> {
  const api = await readFile(join(WEB, "src", "api.ts"), "utf8");
  const settings = await readFile(join(GENERATED, "settings.ts"), "utf8");
  // The settings stand in the same file here, so they are neither imported nor passed on.
  return `${api.replace(/^(import|export) type \{.*\n+/gm, "")}\n${settings}`;
}

async function manifest(): Promise<object> {
  const crate = await readFile(join(ROOT, "Cargo.toml"), "utf8");
  const field = (name: string) => new RegExp(`^${name} = "(.*)"`, "m").exec(crate)?.[1];
  return {
    name: "cubereel",
    version: field("version"),
    description: "The <cube-reel> element: a player for Rubik's cubes of any size and the other WCA puzzles",
    license: `(${field("license")})`,
    keywords: ["rubiks-cube", "cubing", "web-component", "webgpu"],
    type: "module",
    types: "./cube-reel.d.ts",
    exports: { ".": { types: "./cube-reel.d.ts", default: "./cube-reel.mjs" }, "./*": "./*" },
  };
}

export async function writePackage(): Promise<void> {
  await cp(PLAYER, PACKAGE, { recursive: true });
  await writeFile(join(PACKAGE, "cube-reel.d.ts"), await types());
  await writeFile(join(PACKAGE, "package.json"), `${JSON.stringify(await manifest(), null, 2)}\n`);
  await copyFile(join(WEB, "build", "package-readme.md"), join(PACKAGE, "README.md"));
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) await copyFile(join(ROOT, name), join(PACKAGE, name));
}
