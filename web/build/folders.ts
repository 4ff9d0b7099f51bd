// Where the build reads and writes.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "..");
export const GENERATED = join(WEB, "generated");
export const DIST = join(WEB, "dist");
export const SITE = join(DIST, "site");
/** All that a page needs for `<cube-reel>`, which the site uses as any other page would. */
export const PLAYER = join(SITE, "cube-reel");
export const PACKAGE = join(DIST, "npm");
