// Answers a page's calls, once the engine is going.

import { Canvas, Request } from "#engine";
import type { Backend, Call, Service, Source, Start } from "../protocol.js";
import { assets, describeFailure, isRefusal, post, read, reportLoss } from "./host.js";
import { instantiate } from "./instance.js";

let backend: Backend;

/** `movable` names what a result holds that can be handed over without a copy. */
export function serve<Offered extends Service>(
  service: Offered,
  movable: (result: unknown) => Transferable[] = () => [],
): void {
  let started: Promise<void> | undefined;
  const answer = async ({ id, name, argument }: Call) => {
    try {
      await started;
      const value: unknown = await service[name]?.(argument as never);
      post({ kind: "result", id, value }, movable(value));
    } catch (error) {
      post({ kind: isRefusal(error) ? "refusal" : "crash", id, message: describeFailure(error) });
    }
  };
  addEventListener("message", ({ data }: MessageEvent<Start | Call>) => {
    if ("module" in data) {
      backend = data.backend;
      Object.assign(assets, data.assets);
      started = instantiate(data.module);
    } else {
      void answer(data);
    }
  });
}

export async function openCanvas(): Promise<{ canvas: Canvas; surface: OffscreenCanvas }> {
  const surface = new OffscreenCanvas(1, 1);
  // The first to ask decides, and wgpu would leave it a depth buffer to be cleared for each frame.
  if (backend === "webgl") surface.getContext("webgl2", { antialias: false, depth: false });
  surface.addEventListener("webglcontextlost", reportLoss);
  return { canvas: await Canvas.open(surface), surface };
}

export function requestOf({ settings, defaults, files }: Source): Request {
  const request = new Request();
  for (const [name, text] of Object.entries(defaults)) request.setDefault(name, text);
  for (const [name, text] of Object.entries(settings)) request.set(name, text);
  for (const [name, file] of Object.entries(files)) request.addFile(name, read(file));
  return request;
}
