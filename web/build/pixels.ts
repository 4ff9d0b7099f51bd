// Decodes pictures and films with ffmpeg, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Red, green, blue and alpha of every frame of a file, one after another. */
export function decode(file: Buffer, ...options: string[]): Buffer {
  // Some formats cannot be read from a pipe.
  const folder = mkdtempSync(join(tmpdir(), "cubereel-decode-"));
  const input = [...options, "-i", join(folder, "file")];
  const output = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];
  try {
    writeFileSync(join(folder, "file"), file);
    return execFileSync("ffmpeg", ["-v", "error", "-xerror", ...input, ...output], { maxBuffer: 2 ** 30 });
  } finally {
    rmSync(folder, { recursive: true });
  }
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
