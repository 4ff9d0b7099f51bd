// The site: three tabs, and the address that holds their state.

import { messageOf } from "../refusal.js";
import { addressOf, type Kept, readAddress } from "./address.js";
import { byId, debounced, onClick, say } from "./dom.js";
import { Downloads } from "./download.js";
import { MakeTab } from "./make.js";
import { offerSharing } from "./share.js";
import { SolveTab } from "./solve.js";
import type { Tab } from "./tab.js";
import { TurnTab } from "./turn.js";

/** Milliseconds. Safari allows only so many changes of address in a while. */
const ADDRESS_PAUSE = 350;
const NAMES = ["make", "turn", "solve"] as const;
type Name = (typeof NAMES)[number];

/** What the browser's history keeps beside an address. */
interface Entry {
  /** Entries of the same work differ only in their screens, so going back among them loses nothing. */
  work: number;
  tab: Name;
  isTeaching: boolean;
}

let current: Name = "make";
let work = Math.random();
/** An address that could not be read stays as it is, until the user does something. */
let isAddressUnread = false;

function entry(): Entry {
  return { work, tab: current, isTeaching: solve.isTeaching };
}

function writeAddress(): void {
  if (!isAddressUnread) history.replaceState(entry(), "", addressOf(parts) ?? "#v=1");
}
const writeAddressSoon = debounced(ADDRESS_PAUSE, writeAddress);

/** Makes a change from which the Back button returns. */
function turnPage(change: () => void): void {
  writeAddress();
  change();
  history.pushState(entry(), "", addressOf(parts) ?? "#v=1");
}

function changed(): void {
  const hasResult = tabs[current].shown() !== undefined;
  byId("download").hidden = byId("copy-embed").hidden = !hasResult;
  downloads.forgetProblem();
  writeAddressSoon();
}

function show(name: Name): void {
  if (name !== current) tabs[current].leave();
  current = name;
  for (const other of NAMES) {
    byId(other).hidden = other !== name;
    byId(`show-${other}`).ariaCurrent = other === name ? "page" : null;
  }
  tabs[name].enter();
  changed();
}

function followAddress(): void {
  const problems: string[] = [];
  let fields = new URLSearchParams("v=1");
  try {
    fields = readAddress();
  } catch (error) {
    problems.push(messageOf(error));
  }
  for (const part of parts) {
    try {
      part.read(fields);
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  work = Math.random();
  isAddressUnread = problems.length > 0;
  say("address-problem", problems.join("\n"));
}

function followHistory(to: Entry | null): void {
  if (to?.work !== work) return followAddress();
  if (to.tab === "solve") solve.setTeaching(to.isTeaching);
  show(to.tab);
}

/** It takes the place of what is under Make, so the Back button brings that back. */
function replaceMoves(open: () => void): void {
  turnPage(() => {
    work = Math.random();
    open();
    show("make");
  });
}

const make = new MakeTab(changed);
const turn = new TurnTab(changed, (settings) => replaceMoves(() => make.open(settings)));
const solve = new SolveTab(changed, turnPage);
const tabs: Record<Name, Tab> = { make, turn, solve };
const downloads = new Downloads(changed, () => tabs[current]);
const choiceOfTab: Kept = {
  read: (fields) => show(NAMES.find((name) => name === fields.get("tab")) ?? "make"),
  fields: () => ({ tab: current === "make" ? undefined : current }),
};
const parts = [...Object.values(tabs), downloads, choiceOfTab];

for (const name of NAMES) {
  const { player } = tabs[name];
  onClick(`show-${name}`, () => {
    if (name !== current) turnPage(() => show(name));
  });
  for (const event of ["load", "play", "pause", "turn", "view"]) player.addEventListener(event, writeAddressSoon);
  // While it plays, each frame would put the writing off.
  player.addEventListener("timeupdate", () => player.paused && writeAddressSoon());
}
for (const example of document.querySelectorAll<HTMLAnchorElement>(".examples a")) {
  example.addEventListener("click", (event) => {
    event.preventDefault();
    replaceMoves(() => make.read(new URLSearchParams(example.hash.slice(1))));
  });
}
for (const event of ["click", "input"]) {
  const acknowledge = () => {
    isAddressUnread = false;
    say("address-problem", "");
  };
  addEventListener(event, acknowledge, { capture: true });
}
offerSharing(
  () => addressOf(parts),
  () => tabs[current].shown(),
);
addEventListener("popstate", ({ state }) => followHistory(state as Entry | null));
followAddress();
