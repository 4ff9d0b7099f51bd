// What a setting is called on the element.

/** HTML has its own use for these, so they are written with `data-` before them, and have no property. */
export const SHARED_WITH_HTML = ["style", "title"];

/** Such as `turnTime` for `turn-time`. */
export function propertyOf(setting: string): string {
  return setting.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
