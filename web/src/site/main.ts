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

let current: Name = "make";
/** An address that could not be read stays as it is, until the user does something. */
let isAddressUnread = false;

const writeAddress = debounced(ADDRESS_PAUSE, () => {
  if (!isAddressUnread) history.replaceState(null, "", addressOf(parts) ?? "#v=1");
});

function changed(): void {
  const hasResult = tabs[current].shown() !== undefined;
  byId("download").hidden = byId("copy-embed").hidden = !hasResult;
  writeAddress();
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
  isAddressUnread = problems.length > 0;
  say("address-problem", problems.join("\n"));
}

const make = new MakeTab(changed);
const turn = new TurnTab(changed, (settings) => {
  make.open(settings);
  show("make");
});
const tabs: Record<Name, Tab> = { make, turn, solve: new SolveTab(changed) };
const choiceOfTab: Kept = {
  read: (fields) => show(NAMES.find((name) => name === fields.get("tab")) ?? "make"),
  fields: () => ({ tab: current === "make" ? undefined : current }),
};
const parts = [...Object.values(tabs), new Downloads(changed, () => tabs[current]), choiceOfTab];

for (const name of NAMES) {
  onClick(`show-${name}`, () => show(name));
  for (const event of ["load", "play", "pause", "timeupdate", "turn", "view"]) {
    tabs[name].player.addEventListener(event, writeAddress);
  }
}
for (const event of ["click", "input"]) {
  addEventListener(event, () => {
    isAddressUnread = false;
    say("address-problem", "");
  });
}
offerSharing(
  () => addressOf(parts),
  () => tabs[current].shown(),
);
addEventListener("hashchange", followAddress);
followAddress();
