// Measures any page that shows a cube, from outside, so that it is the same for both players.

import type { Browser, Page } from "playwright-core";
import { countColoured, decode } from "../build/pixels.js";

const VIEWPORT = { width: 480, height: 480 };
/** A cube that fades in counts from when it can first be told from the white page. */
const FAINTEST_COLOUR = 4;
const LEAST_COLOURED_PIXELS = 2000;
const PATIENCE = 20_000;
const TURNING = 3000;

/** In bytes a second and milliseconds. */
export interface Network {
  downloadThroughput: number;
  uploadThroughput: number;
  latency: number;
}

/** Runs in the page. It counts the animation frames in which a canvas was given a picture. */
const COUNT_FRAMES = `
  let isDrawn = false;
  globalThis.framesDrawn = 0;
  for (const [context, name] of [
    [ImageBitmapRenderingContext, "transferFromImageBitmap"],
    [CanvasRenderingContext2D, "drawImage"],
    [WebGL2RenderingContext, "clear"],
  ]) {
    const draw = context.prototype[name];
    context.prototype[name] = function (...parameters) {
      if (!isDrawn) requestAnimationFrame(() => (isDrawn = false));
      if (!isDrawn) framesDrawn += 1;
      isDrawn = true;
      return draw.apply(this, parameters);
    };
  }`;

function showsCube(png: string): boolean {
  return countColoured(decode(Buffer.from(png, "base64")), FAINTEST_COLOUR) > LEAST_COLOURED_PIXELS;
}

/** Nothing is cached in it. */
export async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(COUNT_FRAMES);
  return page;
}

/** Seconds from the start of the navigation until the screen shows a cube. */
export async function timeFirstFrame(page: Page, address: string, network?: Network): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  if (network) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  }
  const screens: { data: string; seconds: number }[] = [];
  devtools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    screens.push({ data, seconds: metadata.timestamp ?? Infinity });
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => undefined);
  });
  await devtools.send("Page.startScreencast", { format: "png", maxWidth: 160, maxHeight: 160 });
  await page.goto(address);
  await page.waitForFunction("framesDrawn > 0", null, { polling: 250, timeout: PATIENCE });
  // The screens are looked at only now, since that takes the processor.
  await page.waitForTimeout(2000);
  await devtools.send("Page.stopScreencast");
  const first = screens.find(({ data }) => showsCube(data));
  if (!first) throw new Error(`${address} shows no cube`);
  return first.seconds - (await page.evaluate<number>("performance.timeOrigin")) / 1000;
}

/** While the page's player, whose id is `player`, plays. */
export async function framesPerSecond(page: Page): Promise<number> {
  const look = () => page.evaluate<[number, number]>("[framesDrawn, performance.now()]");
  await page.evaluate("player.play()");
  await page.waitForTimeout(1000);
  const [framesBefore, start] = await look();
  await page.waitForTimeout(TURNING);
  const [frames, end] = await look();
  return (1000 * (frames - framesBefore)) / (end - start);
}
