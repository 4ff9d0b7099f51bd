// The worker that holds all the players of a page, and their one device.

import type { PlayerService, Report } from "../protocol.js";
import { openCanvas, serve } from "./serve.js";
import { remove, type Screen, update } from "./update.js";

let screen: Screen;

serve<PlayerService>(
  {
    async open() {
      const { canvas, surface } = await openCanvas();
      screen = {
        longestSide: canvas.longestSide(),
        show(frame) {
          canvas.show(frame);
          return surface.transferToImageBitmap();
        },
      };
      return null;
    },
    update({ updates, removed }) {
      removed.forEach(remove);
      const reports: Report[] = [];
      for (const each of updates) {
        reports.push(update(each, screen));
        // After a crash, the engine would only fail again on an innocent player.
        if (reports.at(-1)?.hasCrashed) break;
      }
      return reports;
    },
  },
  (result) => (Array.isArray(result) ? (result as Report[]).flatMap((report) => report.picture ?? []) : []),
);
