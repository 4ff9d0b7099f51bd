// What the three tabs have in common.

import type { CubeReel, Settings } from "../api.js";
import type { Kept } from "./address.js";

/** That of the command's recordings, so that a download looks like its preview. */
export const DEFAULT_LOOK: Settings = { background: "#c9ced6" };

export interface Tab extends Kept {
  readonly player: CubeReel;
  /** What a download or an embedded player is to show, if there is anything yet. */
  shown(): Settings | undefined;
  /** The second of that which is on show. */
  shownTime(): number;
  /** Until it is entered, a tab gives the engine no work. */
  enter(): void;
  /** It stops playing. */
  leave(): void;
}

/** Without those that are empty. */
export function given(settings: Record<string, string | null | undefined>): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([, text]) => text));
}

/** Where it has been paused before its end. */
export function pausedAt(player: CubeReel): string | undefined {
  return player.paused && player.currentTime < player.totalTime ? String(player.currentTime) : undefined;
}

export function pauseAt(player: CubeReel, seconds: string | null): void {
  if (seconds === null) return;
  player.pause();
  player.currentTime = Number(seconds);
}
