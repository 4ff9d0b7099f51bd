// The pointer and the keys on a player's picture.

import type { Action } from "../protocol.js";

/** How far a press of an arrow drags the view, as a fraction of the picture. */
const NUDGE = 0.06;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, -NUDGE],
  ArrowDown: [0, NUDGE],
};

export interface Handled {
  act(action: Action): void;
  isTurnable(): boolean;
  isPlaying(): boolean;
  /** The user has let go of the view or of a layer. */
  release(): void;
}

/** As fractions of the picture, which may be smaller than its canvas. */
function placeOf(event: PointerEvent, canvas: HTMLCanvasElement): [number, number] {
  const box = canvas.getBoundingClientRect();
  const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
  const across = (event.clientX - box.left - box.width / 2) / (canvas.width * scale);
  const down = (event.clientY - box.top - box.height / 2) / (canvas.height * scale);
  return [across + 0.5, down + 0.5];
}

export function followPointer(canvas: HTMLCanvasElement, player: Handled): void {
  let dragging: number | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    if (dragging !== undefined || event.button !== 0) return;
    dragging = event.pointerId;
    canvas.setPointerCapture(dragging);
    player.act(["press", ...placeOf(event, canvas), player.isTurnable()]);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerId === dragging) player.act(["drag", ...placeOf(event, canvas)]);
  });
  canvas.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    player.release();
  });
  canvas.addEventListener("dblclick", () => {
    player.act(["command", "reset-view"]);
    player.release();
  });
}

function actionOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, player: Handled): Action | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const command = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    return command && player.isTurnable() ? ["command", command] : undefined;
  }
  // With Shift, a digit's key says something else.
  const letter = /^Digit\d$/.test(code) ? code.slice(-1) : key;
  if (/^[a-z\d]$/i.test(letter) && player.isTurnable()) return ["key", letter.toUpperCase(), shiftKey];
  const others: Record<string, Action | undefined> = {
    " ": ["command", player.isPlaying() ? "pause" : "play"],
    ArrowRight: ["command", "forward"],
    ArrowLeft: ["command", "back"],
    Home: ["seek", 0],
    End: ["seek", Infinity],
    Escape: ["command", "reset-view"],
  };
  return others[key];
}

export function followKeys(canvas: HTMLCanvasElement, player: Handled): void {
  canvas.addEventListener("keydown", (event) => {
    const nudge = event.shiftKey ? ARROWS[event.key] : undefined;
    const action = actionOf(event, player);
    if (nudge) {
      player.act(["press", 0, 0, false]);
      player.act(["drag", ...nudge]);
    } else if (action) {
      player.act(action);
    } else {
      return;
    }
    if (nudge || event.key === "Escape") player.release();
    if (event.key !== "Escape") event.preventDefault();
  });
}
