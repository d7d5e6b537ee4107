// The lab's paste box for the time while Python loads. Its text is kept until the lab takes it.
// start.js offers it, because on a slow line the lab's own script comes a second later.
import { onPress, part, show } from "../dom.js";
import { Kept } from "../kept.js";

const PROMISED = "Your data will be drawn as soon as the lab is ready.";

/** @type {Kept<{text: string, isWanted: boolean}>} */
export const early = new Kept("lab-early-paste", 1, ({ text }) => typeof text === "string");

export function offerEarlyPaste() {
  const box = part("early-paste");
  if (!box) return;
  const promise = (isWanted = false) =>
    show({ early: true, promise: isWanted && box.value.trim() ? PROMISED : "" });
  const keep = (/** @type {boolean} */ isWanted) => {
    early.write(box.value ? { text: box.value, isWanted } : null);
    promise(isWanted);
  };
  box.value = early.read()?.text ?? "";
  box.oninput = (event) => {
    const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    keep(isPasted && box.value.trim().includes("\n"));
  };
  onPress({ "early-read": () => keep(true) });
  promise(early.read()?.isWanted);
}
