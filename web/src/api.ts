// What scripts can rely on. With the settings' properties, these are the types of the npm package.

import type { SettingName, SettingProperties } from "#settings";

export type { SettingName };

/** Settings by the names of their attributes. A switch takes `on` or `off`. */
export type Settings = Partial<Record<SettingName, string>>;

/** What stands below the picture. */
export type Controls = "all" | "buttons" | "none";

/** A puzzle in the user's hands, as the settings that would play it again. */
export interface Turned {
  /** Its stickers before the setup; empty for a solved puzzle. */
  state: string;
  setup: string;
  alg: string;
}

export interface CubeReelEvents {
  /** New settings have been read. */
  load: Event;
  /** They cannot be shown. The message also stands in the player. */
  error: ErrorEvent;
  play: Event;
  pause: Event;
  /** It has played to its end. */
  ended: Event;
  timeupdate: Event;
  /** Moves have been completed, by playing, by stepping or by hand. */
  move: CustomEvent<{ moves: string }>;
  /** `turned` has changed. */
  turn: Event;
  /** The user has moved the view, and let go. */
  view: Event;
  /** Something that was asked for did nothing, such as a slice that is blocked. */
  notice: CustomEvent<{ message: string }>;
}

/** All but the properties that mirror settings. What it tells is as of its last picture: see `updated`. */
export interface CubeReelMembers {
  /** All its settings at once. */
  settings: Settings;
  /** Settings of the look, but for `top` and `front`, that a lesson's `@set` lines and a theme may overrule. */
  defaults: Settings;
  /** The themes, pictures and fonts that settings name. A player never fetches any. */
  files: Record<string, Blob>;
  autoplay: boolean;
  loop: boolean;
  /** Whether dragging a sticker or typing a letter turns the puzzle. */
  turnable: boolean;
  controls: Controls;
  /** Above 0, and at most 100. */
  playbackRate: number;

  /** In seconds. */
  currentTime: number;
  readonly totalTime: number;
  /** How many moves and pauses of the scene on show are complete. `currentTime` goes through all scenes. */
  currentStep: number;
  readonly stepCount: number;
  readonly paused: boolean;
  /** The stickers on show, as the setting `state` takes them. */
  readonly currentState: string;
  /** Its name, such as `3x3`. */
  readonly currentPuzzle: string;
  /** Where the user has dragged the view to, as the setting `camera` takes it. */
  readonly currentCamera: string | null;
  /** The seed of a scramble for which none was given. */
  readonly drawnSeed: string | null;
  readonly solved: boolean;
  /** Null while it shows its own moves. */
  turned: Turned | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly error: string | null;
  /** What is odd about its settings without being wrong. */
  readonly warnings: string[];
  readonly backend: "webgpu" | "webgl" | null;

  /** Resolves once all that has been asked of it so far is done, or has failed. A turn may still be under way.
   * A player that is not in a page does nothing, and resolves at once. */
  updated(): Promise<void>;
  play(): void;
  pause(): void;
  stepForward(): void;
  stepBack(): void;
  resetView(): void;
  /** Makes these moves as if by hand. */
  turn(moves: string): void;
  undo(): void;
  redo(): void;
  scramble(): void;
  /** Gives the user a solved puzzle. */
  reset(): void;
  /** Plays a short solution of the puzzle as it stands. */
  playSolution(): void;
}

type AllEvents = Omit<HTMLElementEventMap, keyof CubeReelEvents> & CubeReelEvents;

export interface CubeReel extends HTMLElement, CubeReelMembers, SettingProperties {
  addEventListener<Name extends keyof AllEvents>(
    name: Name,
    listener: (this: CubeReel, event: AllEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Name extends keyof AllEvents>(
    name: Name,
    listener: (this: CubeReel, event: AllEvents[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "cube-reel": CubeReel;
  }
}
