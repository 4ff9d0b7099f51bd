// The two kinds of failure, as a page and its workers both tell them apart.

/** Bad input, in the user's terms. Any other error is the browser's or the engine's. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
