// The lab's paste box for the time while Python loads. Its text is kept until the lab takes it.
import { onPress, part, show } from "../dom.js";
import { Kept } from "../kept.js";
import { hold, paste } from "./own-data.js";
import * as shelf from "./shelf.js";

const PROMISED = "Your data will be drawn as soon as the lab is ready.";

/** @type {Kept<{text: string, isWanted: boolean}>} */
const kept = new Kept("lab-early-paste", 1, ({ text }) => typeof text === "string");
const box = part("early-paste");
let { text = "", isWanted = false } = kept.read() ?? {};

function showPromise() {
  show({ early: true, promise: isWanted && text.trim() ? PROMISED : "" });
}

/** @param {boolean} toBeRead whether the text is to be read as soon as it can be */
function keep(toBeRead) {
  [text, isWanted] = [box.value, toBeRead];
  kept.write(text ? { text, isWanted } : null);
  showPromise();
}

/** The lab has just appeared. A reader who was typing goes on in its own box. */
export function takeEarlyPaste() {
  if (text.trim()) {
    if (isWanted) paste(text);
    else hold(text, "typed");
    if (shelf.isSafe) kept.write(null);
  }
  if (document.activeElement === box && !isWanted) {
    part("paste").focus();
    part("paste").setSelectionRange(box.selectionStart, box.selectionEnd);
  }
  part("early").remove();
}

box.value = text;
box.oninput = (event) => {
  const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
  keep(isPasted && box.value.trim().includes("\n"));
};
onPress({ "early-read": () => keep(true) });
showPromise();
