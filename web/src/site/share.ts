// Copies the page's address, or the HTML of a player.

import type { Settings } from "../api.js";
import { byId, create, onClick, say } from "./dom.js";

/** The browser writes the HTML, so that it escapes whatever the settings hold. */
function embedding(settings: Settings): string {
  const script = create("script", { src: "cube-reel/cube-reel.js", defer: true });
  script.src = new URL(script.src).href;
  const player = create("cube-reel", { settings });
  return `${script.outerHTML}\n${player.outerHTML}`;
}

async function copy(text: string | undefined): Promise<void> {
  const box = byId<HTMLTextAreaElement>("shared");
  box.hidden = text === undefined;
  if (text === undefined) return say("share-news", "These moves are too long for a link.");
  box.value = text;
  try {
    await navigator.clipboard.writeText(text);
    say("share-news", "Copied.");
  } catch {
    box.select();
    say("share-news", "This browser lets only you copy it. It is selected above.");
  }
}

export function offerSharing(address: () => string | undefined, shown: () => Settings | undefined): void {
  onClick("copy-link", () => void copy(address()));
  onClick("copy-embed", () => void copy(embedding(shown() ?? {})));
}
