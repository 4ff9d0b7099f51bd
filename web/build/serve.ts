// Serves the site on the port that is given.

import { SITE } from "./folders.js";
import { serve } from "./server.js";

const port = Number(process.argv[2]);
try {
  console.error(`Open ${(await serve(SITE, port)).address} in a browser. Ctrl-C stops the server.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${(error as Error).message}. Name another, as in: scripts/web 8080`);
  process.exitCode = 1;
}
