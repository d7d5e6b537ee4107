// The lab's paste box for the time while Python loads. Its text is kept until the lab takes it.
import { onPress, part, show } from "../dom.js";
import { Kept } from "../kept.js";

/** @type {Kept<{text: string, isWanted: boolean}>} */
export const early = new Kept("lab-early-paste", 1, ({ text }) => typeof text === "string");
const PROMISED = "Your data will be drawn as soon as the lab is ready.";

export function offerEarlyPaste() {
  const box = part("early-paste");
  const note = (/** @type {boolean=} */ isWanted) => {
    show({ early: true, promise: isWanted && box.value.trim() ? PROMISED : "" });
  };
  const keep = (/** @type {boolean} */ isWanted) => {
    note(isWanted);
    early.write(box.value ? { text: box.value, isWanted } : null);
  };
  box.value = early.read()?.text ?? "";
  note(early.read()?.isWanted);
  box.oninput = (event) => {
    const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    keep(isPasted && box.value.trim().includes("\n"));
  };
  onPress({ "early-read": () => keep(true) });
}
