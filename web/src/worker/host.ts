// What the engine asks of its worker.

import type { Asset, FromWorker } from "../protocol.js";
import { messageOf, Refusal } from "../refusal.js";

/** Takes a recording's progress and, for a video, its frames. */
export interface Recorder {
  progress(done: number, total: number): void;
  beginVideo?(width: number, height: number, fps: number, hasAlpha: boolean): Promise<void>;
  addFrames?(planes: Uint8Array, start: number, end: number): Promise<void>;
}

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

export const assets: Record<string, Asset> = {};
let panic: string | undefined;

export function post(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** It blocks, since the engine needs the file in the middle of a call. Only a worker may do that. */
export function read(asset: Asset): Uint8Array<ArrayBuffer> {
  if (asset instanceof Blob) return new Uint8Array(new FileReaderSync().readAsArrayBuffer(asset));
  const request = new XMLHttpRequest();
  request.open("GET", asset, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`cannot fetch ${asset}`);
  return new Uint8Array(request.response as ArrayBuffer);
}

export function readAsset(name: string): Uint8Array<ArrayBuffer> {
  const asset = assets[name];
  if (asset === undefined) throw new Error(`${name} is none of the player's files`);
  return read(asset);
}

export function reportLoss(): void {
  post({ kind: "loss" });
}

export function reportPanic(message: string): void {
  panic = message;
}

/** The engine throws its own as strings. */
export function isRefusal(error: unknown): boolean {
  return typeof error === "string" || error instanceof Refusal;
}

export function describeFailure(error: unknown): string {
  if (error instanceof WebAssembly.RuntimeError) {
    return panic ? `a bug in cubereel: ${panic}` : "this needs more memory than the browser gives";
  }
  return messageOf(error);
}
