// Makes a file of what a tab shows, in a worker, with progress and cancel.

import type { PictureFormat, Source, VideoFormat } from "../protocol.js";
import { messageOf } from "../refusal.js";
import type { Kept } from "./address.js";
import { asSentence, byId, create, onClick, say } from "./dom.js";
import type { Tab } from "./tab.js";
import { openTools, type Tools } from "./tools.js";

type Format = "gif" | VideoFormat | PictureFormat;

/** `size` is for when nothing else gives one, and `codecs` are those of which the browser needs one. */
const FORMATS: Record<Format, { name: string; size: string; note: string; codecs?: string[] }> = {
  gif: { name: "GIF", size: "512", note: "Plays by itself in chats and forums." },
  mp4: { name: "MP4", size: "720", note: "For video sites and phones. It has no sound.", codecs: ["avc1.42001f"] },
  webm: { name: "WebM", size: "720", note: "A video that can be transparent. It has no sound.", codecs: ["vp09.00.31.08", "vp8"] },
  png: { name: "PNG", size: "1024", note: "One picture." },
  svg: { name: "SVG", size: "512", note: "One picture that is sharp at any size, for print." },
};
const CHOICES = ["format", "size", "moment", "view", "arrows"];

function isPicture(format: Format): format is PictureFormat {
  return format === "png" || format === "svg";
}

/** Why this browser cannot make it, if it cannot. */
async function lackOf(format: Format): Promise<string | undefined> {
  const { name, codecs } = FORMATS[format];
  if (!codecs) return undefined;
  if (typeof VideoEncoder === "undefined") {
    const cause = isSecureContext ? "This browser has no video encoder (WebCodecs)" : "Browsers encode video only on https sites";
    return `${cause}, so ${name} cannot be made here. A GIF can.`;
  }
  for (const codec of codecs) {
    if ((await VideoEncoder.isConfigSupported({ codec, width: 720, height: 720 })).supported) return undefined;
  }
  return `This browser has no encoder for ${name}. Choose ${format === "mp4" ? "WebM" : "MP4"} or GIF, or use another browser.`;
}

function stemOf(title = ""): string {
  return title.match(/[\p{L}\p{N}\p{M}]+/gu)?.join("-").slice(0, 60) ?? "cubereel";
}

function sizeInWords(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export class Downloads implements Kept {
  readonly #form = byId<HTMLFormElement>("download-form");
  readonly #progress = byId<HTMLProgressElement>("progress");
  readonly #button = byId<HTMLButtonElement>("make-file");
  /** That of the file that is being made. */
  #worker: Promise<Tools> | undefined;
  #lastFile: string | undefined;

  constructor(changed: () => void, currentTab: () => Tab) {
    this.#form.addEventListener("input", () => {
      void this.#showFormat();
      changed();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#worker) void this.#download(currentTab());
    });
    onClick("cancel", () => {
      this.#stop();
      say("download-news", "Cancelled.");
    });
  }

  read(fields: URLSearchParams): void {
    this.#form.reset();
    for (const name of CHOICES) {
      const [field, text] = [this.#form.elements.namedItem(name), fields.get(`download.${name}`)];
      if (text === null) continue;
      if (field instanceof HTMLInputElement) field.checked = true;
      else (field as HTMLSelectElement | RadioNodeList).value = text;
      if (field instanceof HTMLSelectElement && field.value !== text) field.value = "";
    }
    void this.#showFormat();
  }

  fields(): Record<string, string> {
    const chosen = CHOICES.filter((name) => this.#choice(name) !== "gif");
    return Object.fromEntries(chosen.map((name) => [`download.${name}`, this.#choice(name)]));
  }

  /** It was one of settings that have changed since. */
  forgetProblem(): void {
    say("download-problem", "");
  }

  #choice(name: string): string {
    return (new FormData(this.#form).get(name) as string | null) ?? "";
  }

  get #format(): Format {
    return this.#choice("format") as Format;
  }

  async #showFormat(): Promise<void> {
    const format = this.#format;
    for (const label of this.#form.querySelectorAll<HTMLElement>(".of-pictures")) label.hidden = !isPicture(format);
    this.#button.textContent = `Download ${FORMATS[format].name}`;
    const lack = await lackOf(format);
    if (format !== this.#format) return;
    say("format-note", lack ?? FORMATS[format].note);
    byId("format-note").className = lack ? "warning" : "quiet";
    this.#button.disabled = lack !== undefined;
  }

  async #download(tab: Tab): Promise<void> {
    const format = this.#format;
    const worker = (this.#worker = openTools(tab.player.backend));
    // A preview that plays would take half the graphics device's time.
    if (!isPicture(format)) void tab.player.updated().then(() => tab.leave());
    this.#showBusy(true);
    say("download-news", "");
    say("download-problem", "");
    try {
      const tools = await worker;
      tools.onProgress = (fraction) => (this.#progress.value = fraction);
      tools.onLoss = () => tools.close(new Error("the browser lost its graphics device; try again, or a smaller size"));
      const file = await this.#make(tools, tab, format);
      if (this.#worker === worker) this.#offer(file, `${stemOf(tab.shown()?.title)}.${format}`);
    } catch (error) {
      if (this.#worker === worker) say("download-problem", asSentence(messageOf(error)));
    }
    if (this.#worker === worker) this.#stop();
  }

  #make(tools: Tools, tab: Tab, format: Format): Promise<Blob> {
    const [size, moment] = [this.#choice("size"), this.#choice("moment")];
    const source: Source = {
      settings: { ...tab.shown(), ...(size && { size }) },
      defaults: { size: FORMATS[format].size, ...(format === "svg" && { background: "transparent" }) },
      files: tab.player.files,
    };
    if (!isPicture(format)) return tools.call("record", { source, format });
    const seconds = { start: 0, end: Infinity }[moment] ?? tab.shownTime();
    const [view, arrows] = [this.#choice("view") || "3d", this.#choice("arrows") !== ""];
    return tools.call("draw", { source, format, view, arrows, seconds });
  }

  #stop(): void {
    this.#worker?.then((tools) => tools.close()).catch(() => undefined);
    this.#worker = undefined;
    this.#showBusy(false);
  }

  #showBusy(isBusy: boolean): void {
    const hasFocus = document.activeElement === this.#button || document.activeElement === byId("cancel");
    this.#progress.removeAttribute("value");
    this.#progress.hidden = byId("cancel").hidden = !isBusy;
    this.#button.hidden = isBusy;
    if (hasFocus) (isBusy ? byId("cancel") : this.#button).focus({ preventScroll: true });
  }

  /** The link stays, since a phone may not save a file that comes long after the tap. */
  #offer(file: Blob, name: string): void {
    if (this.#lastFile) URL.revokeObjectURL(this.#lastFile);
    this.#lastFile = URL.createObjectURL(file);
    const link = create("a", { href: this.#lastFile, download: name }, name);
    byId("download-news").replaceChildren(link, ` is ready, ${sizeInWords(file.size)}.`);
    link.click();
  }
}
