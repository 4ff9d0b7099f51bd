// The events that a report gives rise to.

import type { Report, Status } from "../protocol.js";

export function eventsOf({ loaded, error, refusals, status }: Report, before: Status | undefined): Event[] {
  if (error !== undefined) return [new ErrorEvent("error", { message: error })];
  if (!status) return [];
  const hasStopped = Boolean(before?.isPlaying) && !status.isPlaying;
  const happenings = {
    load: loaded !== undefined,
    play: status.isPlaying && !before?.isPlaying,
    timeupdate: status.time !== (before?.time ?? 0),
    turn: before !== undefined && status.turned.join("\n") !== before.turned.join("\n"),
    pause: hasStopped,
    ended: hasStopped && status.duration > 0 && status.time >= status.duration,
  };
  const notices = [...refusals, ...status.notices];
  return [
    ...(status.completed ? [new CustomEvent("move", { detail: { moves: status.completed } })] : []),
    ...Object.entries(happenings).flatMap(([name, hasHappened]) => (hasHappened ? [new Event(name)] : [])),
    ...notices.map((message) => new CustomEvent("notice", { detail: { message } })),
  ];
}
