// Reads the files that users choose.

import { Refusal } from "../refusal.js";

/** The engine's own limit for a lesson. */
const MOST_TEXT_BYTES = 16 * 2 ** 20;
/** No font or picture that the engine takes is larger. */
const MOST_FILE_BYTES = 128 * 2 ** 20;

function checkSize(file: File, most: number): void {
  if (file.size > most) throw new Refusal(`${file.name} is larger than the limit of ${most / 2 ** 20} MB.`);
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** In any of the encodings that Notepad saves. */
export async function textOf(file: File): Promise<string> {
  checkSize(file, MOST_TEXT_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new Refusal(`${file.name} is not a text file.`);
  return text;
}

/** A copy, since a browser stops giving a file once it has changed on the disk. A theme becomes UTF-8. */
export async function contentsOf(file: File): Promise<Blob> {
  checkSize(file, MOST_FILE_BYTES);
  return new Blob([/\.txt$/i.test(file.name) ? await textOf(file) : await file.arrayBuffer()]);
}

/** The same file can then be chosen again. */
export function takeFiles(picker: HTMLInputElement): File[] {
  const files = [...(picker.files ?? [])];
  picker.value = "";
  return files;
}
