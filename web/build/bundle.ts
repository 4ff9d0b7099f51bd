// Joins the scripts into the files that a browser loads.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type BuildOptions, type Plugin, transform } from "esbuild";
import { type Backend, BACKENDS, FONTS } from "../src/protocol.js";
import { PLAYER, SITE, WEB } from "./folders.js";

/** The element's styles go into its script, as text. */
const stylesAsText: Plugin = {
  name: "styles as text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

async function bundle(entry: string, outfile: string, more: BuildOptions = {}): Promise<void> {
  await build({
    entryPoints: [join(WEB, "src", entry)],
    outfile,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    loader: { ".html": "text" },
    plugins: [stylesAsText],
    legalComments: "none",
    ...more,
  });
}

export async function bundlePlayer(): Promise<void> {
  await bundle("script.ts", join(PLAYER, "cube-reel.js"));
  await bundle("module.ts", join(PLAYER, "cube-reel.mjs"), { format: "esm" });
  for (const backend of BACKENDS) {
    await bundle("worker/players.ts", join(PLAYER, `cube-reel-${backend}.js`), { conditions: [backend] });
  }
}

/** A page on a disk may run scripts but fetch nothing, so this one carries all of a back end's files. */
export async function packForDisk(backend: Backend): Promise<void> {
  const stem = `cube-reel-${backend}`;
  const packed: Record<string, string> = {};
  for (const name of [`${stem}.js`, `${stem}.wasm`, `${stem}-rest.wasm`, ...FONTS]) {
    packed[name] = await readFile(join(PLAYER, name), "base64");
  }
  const event = `new CustomEvent("cube-reel-files", { detail: ${JSON.stringify(packed)} })`;
  await writeFile(join(PLAYER, `${stem}-local.js`), `document.currentScript.dispatchEvent(${event});\n`);
}

export async function bundleSite(): Promise<void> {
  await bundle("site/main.ts", join(SITE, "site.js"));
  for (const backend of BACKENDS) {
    await bundle("worker/tools.ts", join(SITE, `tools-${backend}.js`), { conditions: [backend] });
  }
  for (const name of ["index.html", "site.css", "icon.svg"]) {
    await copyFile(join(WEB, "src", "site", name), join(SITE, name));
  }
}
