// Starts a headless Chromium that draws in software, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import type { Backend } from "../src/protocol.js";

const QUIET = "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
const WEBGL = "--use-angle=swiftshader --enable-unsafe-swiftshader";
const WEBGPU = "--enable-unsafe-webgpu --enable-features=Vulkan --use-vulkan=swiftshader --use-webgpu-adapter=swiftshader";
const NO_GRAPHICS = "--disable-gpu --disable-software-rasterizer";

function findChromium(): string {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("chromium is not on the PATH; install it, or name it in CHROMIUM");
  return found;
}

/** With `webgl` it has no adapter for WebGPU, and with nothing none at all. */
export function launch(backend: Backend | null): Promise<Browser> {
  const graphics = backend ? { webgpu: `${WEBGL} ${WEBGPU}`, webgl: WEBGL }[backend] : NO_GRAPHICS;
  return chromium.launch({ executablePath: findChromium(), args: `${QUIET} ${graphics}`.split(" ") });
}
