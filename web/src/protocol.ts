// What passes between a page and its workers.

import type { Player, Status as EngineStatus } from "#engine";

export const BACKENDS = ["webgpu", "webgl"] as const;
export type Backend = (typeof BACKENDS)[number];

export const FONTS = ["Inter-Regular.otf", "Inter-SemiBold.otf"];

/** An address, or the file itself where a page on a disk cannot fetch it. */
export type Asset = string | Blob;

/** The first message to a worker. */
export interface Start {
  backend: Backend;
  module: WebAssembly.Module;
  /** What is read only when it is needed, by name. */
  assets: Record<string, Asset>;
}

/** A worker's functions, by name. */
export type Service = Record<string, (argument: never) => unknown>;

export interface Call {
  id: number;
  name: string;
  argument: unknown;
}

export type FromWorker =
  | { kind: "result"; id: number; value: unknown }
  /** The input was at fault, and the worker goes on. */
  | { kind: "refusal"; id: number; message: string }
  | { kind: "crash"; id: number; message: string }
  | { kind: "progress"; fraction: number }
  | { kind: "loss" };

/** All that a film is made from. */
export interface Source {
  settings: Record<string, string>;
  /** Settings of the look that rank below a lesson's own. */
  defaults: Record<string, string>;
  files: Record<string, Blob>;
}

type Method = "command" | "seek" | "seekStep" | "press" | "drag" | "key" | "turn" | "restore";

/** A method of the engine's player, then its arguments. */
export type Action = { [Name in Method]: [Name, ...Parameters<Player[Name]>] }[Method];

/** What has happened to one player since its last report. */
export interface Update {
  id: number;
  source?: Source;
  actions: Action[];
  seconds: number;
  skipsMotion: boolean;
  /** The pixels that it has for a picture, if it wants one. */
  room?: [width: number, height: number];
}

export type Status = Omit<EngineStatus, "free" | "toJSON" | "toString" | typeof Symbol.dispose>;

export interface Loaded {
  warnings: string[];
  aspect: number | undefined;
  drawnSeed: string | undefined;
}

export interface Report {
  loaded?: Loaded;
  /** Why it shows nothing. */
  error?: string;
  /** The engine itself failed on this player, and must be started again. */
  hasCrashed?: boolean;
  /** Why an action did nothing. */
  refusals: string[];
  status?: Status;
  picture?: ImageBitmap;
}

export type PlayerService = {
  open(argument: null): Promise<null>;
  update(argument: { updates: Update[]; removed: number[] }): Report[];
};

/** The colours of a real cube, as far as they have been entered. */
export interface NetReport {
  letters: string;
  /** Why it cannot be a cube, once it is full. */
  problem: string | undefined;
  isSolved: boolean;
  /** The stickers that were probably misread. */
  suspects: number[];
  /** How to hold the cube for each face. */
  advice: string[];
}

export type VideoFormat = "mp4" | "webm";
export type PictureFormat = "png" | "svg";

export type ToolService = {
  readNet(argument: { letters: string; pasted?: string }): NetReport;
  record(argument: { source: Source; format: "gif" | VideoFormat }): Promise<Blob>;
  draw(argument: { source: Source; format: PictureFormat; view: string; arrows: boolean; seconds: number }): Promise<Blob>;
};
