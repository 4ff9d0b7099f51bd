// Gathers the licences of all that is built into the player and the site, as those licences ask.

import { execFileSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PLAYER, ROOT, SITE, WEB } from "./folders.js";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";
const RULE = `\n\n${"=".repeat(80)}\n\n`;

function cargo(...parameters: string[]): string {
  return execFileSync("cargo", [...parameters, "--locked", "--quiet"], { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 26 });
}

function linkedCrates(): Crate[] {
  const shape = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p} "];
  const tree = cargo("tree", "-p", "cubereel-web", "--all-features", "--target", TARGET, ...shape);
  const metadata = cargo("metadata", "--format-version", "1", "--all-features", "--filter-platform", TARGET);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version }) => name !== "cubereel-web" && `\n${tree}`.includes(`\n${name} v${version} `));
}

/** Where a crate gives the choice, its MIT licence. */
async function licenceOf({ license, manifest_path }: Crate): Promise<string> {
  const folder = dirname(manifest_path);
  const files = (await readdir(folder, { withFileTypes: true })).filter((file) => file.isFile()).map(({ name }) => name);
  const licences = files.filter((name) => /^(licen[cs]e|copying)/i.test(name)).sort();
  const mit = license?.includes(" AND ") ? [] : licences.filter((name) => /mit/i.test(name));
  const texts = await Promise.all((mit.length > 0 ? mit : licences).map((name) => readFile(join(folder, name), "utf8")));
  return texts.join("\n").trim() || `Under the licence ${license}.`;
}

export async function writeLicences(): Promise<void> {
  const namesByText = new Map<string, string[]>();
  for (const crate of linkedCrates()) {
    const text = await licenceOf(crate);
    namesByText.set(text, [...(namesByText.get(text) ?? []), `${crate.name} ${crate.version}`]);
  }
  namesByText.set(await readFile(join(ROOT, "assets", "Inter-LICENSE.txt"), "utf8"), ["The font Inter"]);
  const ofPlayer = [...namesByText].map(([text, names]) => `${names.join(", ")}\n\n${text}`).join(RULE);
  await writeFile(join(PLAYER, "cube-reel-licences.txt"), ofPlayer);

  const muxer = await readFile(join(WEB, "node_modules", "mediabunny", "LICENSE"), "utf8");
  const source = "Mediabunny, whose source is in the npm package mediabunny";
  await writeFile(join(SITE, "licences.txt"), `${ofPlayer}${RULE}${source}\n\n${muxer}`);
}
