// Encodes a film's frames with WebCodecs, and packs them as MP4 or WebM.

import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { VideoFormat } from "../protocol.js";
import { Refusal } from "../refusal.js";
import type { Recorder } from "./host.js";

/** The first that the browser has is used. A quantiser keeps the quality even, where the encoder takes one. */
const CODECS: Record<VideoFormat, { codec: VideoCodec; quantizer: number }[]> = {
  mp4: [{ codec: "avc", quantizer: 20 }],
  webm: [
    { codec: "vp9", quantizer: 20 },
    { codec: "vp8", quantizer: 10 },
  ],
};
const CODEC_NAMES = { mp4: "H.264", webm: "VP9 or VP8" };
/** As the engine converts them. */
const COLOURS = { matrix: "bt709", primaries: "bt709", transfer: "bt709", fullRange: false } as const;

/** For an encoder that takes no quantiser. A larger picture has more that is flat, and needs less for each pixel. */
function bitsForFrame(pixels: number): number {
  return 7 * pixels ** 0.75;
}

export class Video implements Recorder {
  readonly #format: VideoFormat;
  readonly #output: Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget>;
  #track: { source: VideoSampleSource; width: number; height: number; fps: number; hasAlpha: boolean } | undefined;

  constructor(
    format: VideoFormat,
    readonly progress: Recorder["progress"],
  ) {
    this.#format = format;
    const container = format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
    this.#output = new Output({ format: container, target: new BufferTarget() });
  }

  async beginVideo(width: number, height: number, fps: number, hasAlpha: boolean): Promise<void> {
    for (const { codec, quantizer } of CODECS[this.#format]) {
      const quality = new Quality({ quantizer, bitrate: Math.ceil(fps * bitsForFrame(width * height)) });
      if (!(await canEncodeVideo(codec, { width, height, quality }))) continue;
      const source = new VideoSampleSource({ codec, quality, alpha: hasAlpha ? "keep" : "discard" });
      this.#output.addVideoTrack(source, { frameRate: fps });
      this.#track = { source, width, height, fps, hasAlpha };
      return this.#output.start();
    }
    const codec = CODEC_NAMES[this.#format];
    throw new Refusal(`this browser cannot encode ${codec} at ${width}x${height}; choose a smaller size or another format`);
  }

  async addFrames(planes: Uint8Array, start: number, end: number): Promise<void> {
    if (!this.#track) throw new Error("the video has not begun");
    const { source, width, height, fps, hasAlpha } = this.#track;
    for (let frame = start; frame < end; frame++) {
      const sample = new VideoSample(planes, {
        format: hasAlpha ? "I420A" : "I420",
        codedWidth: width,
        codedHeight: height,
        colorSpace: COLOURS,
        timestamp: frame / fps,
        duration: 1 / fps,
      });
      await source.add(sample);
      sample.close();
    }
  }

  async finish(): Promise<Blob> {
    await this.#output.finalize();
    return new Blob([this.#output.target.buffer ?? ""], { type: `video/${this.#format}` });
  }
}
