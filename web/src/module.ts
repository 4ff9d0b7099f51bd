// The player as a module. Its files are named one by one, which is how bundlers find and copy them.

import { define } from "./element/element.js";

const FILES: Record<string, URL | undefined> = {
  "cube-reel-webgpu.js": new URL("./cube-reel-webgpu.js", import.meta.url),
  "cube-reel-webgpu.wasm": new URL("./cube-reel-webgpu.wasm", import.meta.url),
  "cube-reel-webgpu-rest.wasm": new URL("./cube-reel-webgpu-rest.wasm", import.meta.url),
  "cube-reel-webgl.js": new URL("./cube-reel-webgl.js", import.meta.url),
  "cube-reel-webgl.wasm": new URL("./cube-reel-webgl.wasm", import.meta.url),
  "cube-reel-webgl-rest.wasm": new URL("./cube-reel-webgl-rest.wasm", import.meta.url),
  "Inter-Regular.otf": new URL("./Inter-Regular.otf", import.meta.url),
  "Inter-SemiBold.otf": new URL("./Inter-SemiBold.otf", import.meta.url),
};

define((name) => FILES[name]?.href ?? name);
