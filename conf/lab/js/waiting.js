// The strip at the foot of the screen that says Python is busy, with a bar and Stop for long work.
import { make, makeButton } from "./dom.js";

const PATIENCE = 300; // milliseconds before a wait is worth a mention

const bar = make("progress", { "aria-label": "Work done" });
const stop = makeButton("stop-work", "Stop", stopWork);
const words = make("span", { role: "status" }, "Working…");
const strip = make("div", { class: "live waiting" }, words, bar, stop);
let timer = 0;

/** A busy worker hears no messages, but it can ask whether an address exists. Stop removes this. */
export let permit = newPermit();

function newPermit() {
  return URL.createObjectURL(new Blob(["go on"]));
}

function stopWork() {
  URL.revokeObjectURL(permit);
  permit = newPermit();
  stop.hidden = true;
}

export function begin() {
  timer ||= window.setTimeout(() => document.body.append(strip), PATIENCE);
}

/** @param {number} share of the work that is done */
export function show(share) {
  begin();
  bar.value = share;
  bar.hidden = stop.hidden = false;
}

export function end() {
  clearTimeout(timer);
  timer = 0;
  bar.hidden = stop.hidden = true;
  strip.remove();
}

stop.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
addEventListener("keydown", ({ key }) => key === "Escape" && strip.isConnected && stopWork());
end();
