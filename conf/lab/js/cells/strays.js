// Edits to cells that this edition lacks. They stand at the top of the chapter until deleted.
import { make, makeButton } from "../dom.js";
import { keptNote } from "../kept.js";
import { keep } from "./edits.js";

const WHY =
  "The book has changed since you wrote this code, and its cell is not the same any more. " +
  "You can copy your code into any cell below.";
const box = make("div", { class: "live strays", "data-part": "strays" });

/** @param {import("./edits.js").Edit[]} strays */
export function showStrays(strays) {
  if (!strays.length) return box.remove();
  box.replaceChildren(make("p", { class: "live-note" }, WHY), ...strays.map(shown), keptNote());
  document.querySelector("main h1")?.after(box);
}

/** @param {import("./edits.js").Edit} edit */
function shown(edit) {
  const code = make("pre", {}, edit.code);
  const toggle = makeButton("delete-code", "Delete this code", () => {
    code.hidden = !code.hidden;
    keep(edit, code.hidden ? edit.book : edit.code);
    toggle.textContent = code.hidden ? "Undo delete" : "Delete this code";
  });
  return make("div", {}, code, toggle);
}
