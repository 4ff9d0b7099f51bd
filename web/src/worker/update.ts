// Brings one player up to date, and reports on it.

import { type Frame, Player } from "#engine";
import type { Action, Report, Source, Status, Update } from "../protocol.js";
import { describeFailure, isRefusal } from "./host.js";
import { requestOf } from "./serve.js";

export interface Screen {
  /** In pixels. */
  longestSide: number;
  show(frame: Frame): ImageBitmap | undefined;
}

const players = new Map<number, Player>();

export function remove(id: number): void {
  players.get(id)?.free();
  players.delete(id);
}

function load(id: number, source: Source, report: Report): void {
  remove(id);
  const player = new Player(requestOf(source));
  players.set(id, player);
  report.loaded = { warnings: player.warnings(), aspect: player.aspect(), drawnSeed: player.drawnSeed() };
}

function act(player: Player, [name, ...parameters]: Action, report: Report): void {
  try {
    (player[name] as (...parameters: unknown[]) => void)(...parameters);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    report.refusals.push(describeFailure(error));
  }
}

export function update({ id, source, actions, seconds, skipsMotion, room }: Update, screen: Screen): Report {
  const report: Report = { refusals: [] };
  try {
    if (source) load(id, source, report);
    const player = players.get(id);
    if (!player) return report;
    for (const action of actions) act(player, action, report);
    player.advance(seconds, skipsMotion);
    const status = player.status();
    report.status = status.toJSON() as Status;
    status.free();
    if (room) report.picture = screen.show(player.frame(...room, screen.longestSide));
  } catch (error) {
    report.error = describeFailure(error);
    report.hasCrashed = !isRefusal(error);
  }
  return report;
}
