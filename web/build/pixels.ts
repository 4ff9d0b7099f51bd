// Decodes pictures and films with ffmpeg, for the tests and the benchmark.

import { execFileSync } from "node:child_process";

/** Red, green, blue and alpha of every frame of a file, one after another. */
export function decode(file: Buffer, ...options: string[]): Buffer {
  const output = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];
  return execFileSync("ffmpeg", ["-v", "error", "-xerror", ...options, "-i", "-", ...output], { input: file, maxBuffer: 2 ** 30 });
}

/** How many are further from grey than `least`. */
export function countColoured(pixels: Buffer, least: number): number {
  let count = 0;
  for (let start = 0; start < pixels.length; start += 4) {
    const channels = pixels.subarray(start, start + 3);
    if (Math.max(...channels) - Math.min(...channels) > least) count += 1;
  }
  return count;
}
