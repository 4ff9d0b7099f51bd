// The page's state in its address. It stands after the #, which a browser sends to no server.

import { Refusal } from "../refusal.js";

const VERSION = "1";
/** Browsers refuse or cut addresses that are much longer. */
const LONGEST = 1_000_000;

/** What has state in the address. */
export interface Kept {
  /** Takes up what the address says, and the default for all that it leaves out. */
  read(fields: URLSearchParams): void;
  /** Empty values are left out. */
  fields(): Record<string, string | null | undefined>;
}

export function readAddress(): URLSearchParams {
  if (location.hash.length > LONGEST) throw new Refusal(`This address is too long: over ${LONGEST} characters.`);
  const fields = new URLSearchParams(location.hash.slice(1));
  if ((fields.get("v") ?? VERSION) !== VERSION) {
    throw new Refusal("This address was made by a later cubereel than the one that this site has.");
  }
  return fields;
}

/** Nothing if it would be too long. */
export function addressOf(parts: Kept[]): string | undefined {
  const fields = new URLSearchParams({ v: VERSION });
  for (const [name, text] of parts.flatMap((part) => Object.entries(part.fields()))) {
    if (text) fields.set(name, text);
  }
  const hash = `#${fields}`;
  return hash.length <= LONGEST ? new URL(hash, location.href).href : undefined;
}
