// The boxes to type in: the points a page at a time, the columns' names, and the reader's line.
import { all, button, enable, make, makeButton, once, onPress, part, show } from "../dom.js";
import { board } from "./board.js";
import { pasteTable } from "./own-data.js";
import { boxes, keepBoxes } from "./shelf.js";

const body = part("rows");
const [nameBoxes, lineBoxes] = [all("[data-name]"), all("[data-line]")];
let page = 0;

/**
 * Each key is kept at once. Python hears of it when the reader presses Enter or leaves the box.
 * @param {HTMLInputElement} box
 * @param {() => object} edit what typing in this box does
 */
function listen(box, edit) {
  box.oninput = () => {
    box.dataset.typing = JSON.stringify(edit());
    boxes.typing[box.dataset.typing] = { ...edit(), text: box.value };
    keepBoxes({ page });
  };
  box.onchange = box.onblur = () => {
    const key = box.dataset.typing;
    delete box.dataset.typing;
    if (key) send(key);
  };
}

/** @param {string} key */
async function send(key) {
  const { typing } = boxes;
  const edit = typing[key];
  if (!edit) return;
  await board.try("edit", edit);
  if (typing[key] === edit) delete typing[key];
  keepBoxes();
}

/** Use whatever was still being typed, as if the reader had left its box. */
export function finishTyping() {
  const keys = Object.keys(boxes.typing);
  if (keys.length) page = boxes.page;
  for (const box of all("[data-typing]")) delete box.dataset.typing;
  return Promise.all(keys.map(send));
}

/** Show a page of the table, and give the link for the state. @param {number} wanted */
export async function refreshTable(wanted = page) {
  page = wanted;
  /** @type {Details} */
  const details = await board.ask("details", { page });
  if (page === wanted) page = details.page;
  if (!board.waiting) showTable(details); // or else a newer table is on its way
  return details.link;
}

/** @param {Details} details */
function showTable({ axes, names, rows, line, page, pages, range, unfinished, faults }) {
  if (body.dataset.axes !== axes.join()) body.replaceChildren();
  body.dataset.axes = axes.join();
  while (body.rows.length < rows.length) body.append(newRow(axes));
  while (body.rows.length > rows.length) {
    if (body.lastChild?.contains(document.activeElement)) button("add-row").focus();
    body.deleteRow(-1);
  }
  for (const [i, { row, label, isNew, boxes }] of rows.entries()) {
    const shown = body.rows[i];
    shown.dataset.row = String(row);
    shown.classList.toggle("unfinished", isNew);
    shown.cells[0].textContent = label;
    button("delete-row", shown).ariaLabel = `Delete point ${label}`;
    for (const [k, box] of all("input", shown).entries()) {
      box.ariaLabel = `${k < 2 ? axes[k] : names[k]} of point ${label}`;
      fill(box, boxes[k]);
    }
  }
  for (const box of nameBoxes) {
    const place = axes.indexOf(box.dataset.name ?? "");
    box.closest("th")?.toggleAttribute("hidden", place < 0);
    fill(box, { text: names[place] ?? "", fault: "" });
  }
  for (const [i, box] of lineBoxes.entries()) fill(box, line.boxes[i]);
  show({ line: line.isShown, "line-sign": line.sign, "table-fault": faults.join("\n") });
  show({ unfinished, range, pages: pages > 1 });
  enable(button("earlier"), page > 0);
  enable(button("later"), page < pages - 1);
}

/** @param {string[]} axes */
function newRow(axes) {
  const shown = make("tr", {}, make("th", { scope: "row" }));
  const row = () => Number(shown.dataset.row);
  for (const axis of axes) {
    const box = make("input", { autocomplete: "off", spellcheck: "false" });
    listen(box, () => ({ name: "type_cell", row: row(), axis }));
    shown.append(make("td", {}, box));
  }
  const remove = once(async () => {
    await board.edit("delete_row", { row: row() });
    await refreshTable();
  });
  shown.append(make("td", {}, makeButton("delete-row", "×", remove)));
  return shown;
}

/** @type {(box: HTMLInputElement, content: TypedBox) => void} */
function fill(box, { text, fault }) {
  box.setAttribute("aria-invalid", String(fault !== ""));
  if (!box.dataset.typing && box.value !== text) box.value = text;
}

async function addRow() {
  page = Number.MAX_SAFE_INTEGER;
  await board.edit("add_row");
  await refreshTable();
  body.lastElementChild?.querySelector("input")?.focus();
}

for (const box of nameBoxes) listen(box, () => ({ name: "type_name", axis: box.dataset.name }));
for (const box of lineBoxes) {
  listen(box, () => ({ name: "type_coefficient", part: box.dataset.line }));
}
body.onpaste = pasteTable;
onPress({
  earlier: () => refreshTable(page - 1),
  later: () => refreshTable(page + 1),
  "add-row": once(addRow),
});
