// Tells players whether they are in view and how large they are, and bounds the pictures that are kept.

import type { Remote } from "./remote.js";
import type { View } from "./view.js";

/** Players are drawn a little before they are scrolled to. */
const LOOK_AHEAD = "100px";
/** A phone's third pixel doubles the work and cannot be seen. */
const MOST_DENSITY = 2;
/** Beyond so many, those that have been out of view for longest give their pictures up. */
const MOST_PICTURES = 100;

interface Watched {
  remote: Remote;
  view: View;
}

export class Watch {
  readonly #watched = new Map<Element, Watched>();
  readonly #drawn = new Set<Element>();
  readonly #sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) this.#measure(target);
  });
  readonly #sight = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) this.#watched.get(target)?.remote.setInView(isIntersecting);
    },
    { rootMargin: LOOK_AHEAD },
  );

  constructor() {
    // Zooming changes the density of pixels, and not the size of an element.
    addEventListener("resize", () => this.#watched.forEach((_, picture) => this.#measure(picture)));
  }

  add(watched: Watched): void {
    this.#watched.set(watched.view.picture, watched);
    this.#sizes.observe(watched.view.picture);
    this.#sight.observe(watched.view.picture);
  }

  remove({ picture }: View): void {
    this.#watched.delete(picture);
    this.#drawn.delete(picture);
    this.#sizes.unobserve(picture);
    this.#sight.unobserve(picture);
  }

  /** A script that has just made a player need not wait for the observers. */
  lookAt({ picture }: View): void {
    const { top, left, bottom, right } = picture.getBoundingClientRect();
    this.#measure(picture);
    if (bottom > 0 && right > 0 && top < innerHeight && left < innerWidth) {
      this.#watched.get(picture)?.remote.setInView(true);
    }
  }

  noteDrawn({ picture }: View): void {
    this.#drawn.delete(picture);
    this.#drawn.add(picture);
    for (const oldest of this.#drawn) {
      if (this.#drawn.size <= MOST_PICTURES) break;
      const watched = this.#watched.get(oldest);
      if (watched?.remote.isInView) continue;
      watched?.view.showPicture(null);
      watched?.remote.redraw();
      this.#drawn.delete(oldest);
    }
  }

  #measure(picture: Element): void {
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const [width, height] = [picture.clientWidth * density, picture.clientHeight * density];
    this.#watched.get(picture)?.remote.resize(Math.round(width), Math.round(height));
  }
}
