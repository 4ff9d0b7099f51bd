// The site's own worker. It makes downloads, and judges the colours of a real cube.

import { Download, Net } from "#engine";
import type { NetReport, Source, ToolService } from "../protocol.js";
import { post } from "./host.js";
import { openCanvas, requestOf, serve } from "./serve.js";
import { Video } from "./video.js";

const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };

function readNet({ letters, pasted }: { letters: string; pasted?: string }): NetReport {
  const net = Net.ofLetters(letters);
  try {
    if (pasted !== undefined) net.paste(pasted);
    return {
      letters: net.letters(),
      problem: net.problem(),
      isSolved: net.isSolved(),
      suspects: [...net.suspects()],
      advice: net.advice(),
    };
  } finally {
    net.free();
  }
}

/** Each download has a worker of its own, so nothing here needs to be given back. */
async function begin(source: Source): Promise<Download> {
  const { canvas } = await openCanvas();
  setInterval(() => canvas.poll(), 1);
  return new Download(requestOf(source), canvas);
}

function blobOf(bytes: Uint8Array | undefined, type: string): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
}

function progress(done: number, total: number): void {
  post({ kind: "progress", fraction: done / total });
}

serve<ToolService>({
  readNet,
  async record({ source, format }) {
    const download = await begin(source);
    if (format === "gif") return blobOf(await download.record(format, { progress }), TYPES.gif);
    const video = new Video(format, progress);
    await download.record(format, video);
    return video.finish();
  },
  async draw({ source, format, view, arrows, seconds }) {
    const download = await begin(source);
    return blobOf(await download.picture(format, view, arrows, seconds), TYPES[format]);
  },
});
