// The reader's own table: pasting it or opening its file, and answering questions about it.
import { all, list, make, offer, onPress, part, show } from "../dom.js";
import { onFile } from "../files.js";
import { explain } from "../python.js";
import { board } from "./board.js";
import { early } from "./early-paste.js";
import * as shelf from "./shelf.js";

const MOST_BYTES = 10_000_000;

const box = part("paste");

/**
 * Put text in the box, in place of what is there.
 * @type {(text: string, pasteIs: shelf.Boxes["pasteIs"]) => void}
 */
export function hold(text, pasteIs) {
  if (text.trim() !== shelf.boxes.paste.trim()) shelf.putTextAside();
  shelf.keepBoxes({ paste: text, pasteIs });
  if (box.value !== text) box.value = text;
}

/** Read a table, and show it in the box. @param {string} text */
export function paste(text) {
  hold(text, "tried");
  read("load_table", {}, new TextEncoder().encode(text));
}

/** The lab has just appeared. A reader who was typing in the early box goes on in the lab's. */
export function takeEarlyPaste() {
  const typed = part("early-paste");
  const isWanted = part("promise").textContent !== "";
  if (typed.value.trim()) {
    if (isWanted) paste(typed.value);
    else hold(typed.value, "typed");
    if (shelf.isSafe) early.write(null);
  }
  if (document.activeElement === typed && !isWanted) {
    box.focus();
    box.setSelectionRange(typed.selectionStart, typed.selectionEnd);
  }
  part("early").remove();
}

/**
 * Read what is being pasted, if it is a table. A box would take it as text.
 * @param {ClipboardEvent} event
 */
export function pasteTable(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  paste(text);
}

/** @type {(what: string, details: object, table?: Uint8Array) => Promise<unknown>} */
function read(what, details, table) {
  tell("", ["Reading…"]);
  return board.change(what, details, table).catch((error) => tell(explain(error)));
}

/** @type {(fault?: string, notes?: string[]) => void} */
function tell(fault = "", notes = []) {
  list(part("report"), fault ? [fault, ...notes] : notes, (words) =>
    make("p", words === fault ? { class: "live-fault" } : {}, words),
  );
}

/** @param {LabView} view */
export function showOwnData({ report, pasted }) {
  if (pasted !== null && (pasted === shelf.boxes.paste || !shelf.hasUnusedText())) {
    hold(pasted, "used");
  }
  tell(report?.fault, report?.notes);
  show({ choices: report !== null });
  if (report) showChoices(report);
}

/** A control's value is its answer, as JSON. @param {TableReport} report */
function showChoices({ name, columns, aboutColumns, questions, answers }) {
  const mustWait = !answers.x && questions.some(({ answer }) => answer === null);
  show({
    "file-name": name && `From the file ${name}`,
    "about-columns": aboutColumns,
    columns: columns.length > 1 && !(mustWait && !aboutColumns),
    decimal: !questions.some(({ name }) => name === "decimal"),
  });
  /** @type {Choice[]} */
  const places = columns.map((column, i) => [String(i + 1), column]);
  for (const menu of /** @type {HTMLSelectElement[]} */ (all("select[data-choice]"))) {
    const { choice = "" } = menu.dataset;
    const chosen = JSON.stringify(answers[choice] ?? null);
    if (choice === "decimal") menu.value = chosen;
    else offer(menu, [["null", "choose…"], ...places], chosen);
  }
  const asked = part("questions");
  const focused = all(":focus", asked)[0]?.name;
  list(asked, questions, question);
  all(`[name="${focused}"]:checked`, asked)[0]?.focus();
}

/** A question about the table, with a round button for each answer. @param {Question} question */
function question({ name, text, options, answer }) {
  const labels = options.map(([value, label]) => {
    const choice = make("input", { type: "radio", name, "data-choice": name });
    Object.assign(choice, { value: JSON.stringify(value), checked: value === answer });
    return make("label", {}, choice, label);
  });
  const kind = answer === null ? "lab-question open" : "lab-question";
  return make("fieldset", { class: kind }, make("legend", {}, text), ...labels);
}

box.oninput = () => {
  const { paste, pasteIs } = shelf.boxes;
  const isSame = box.value.trim() === paste.trim();
  shelf.keepBoxes({ paste: box.value, pasteIs: isSame ? pasteIs : "typed" });
};
// A pasted table takes the place of one that has been read, but joins what the reader has typed.
box.onpaste = (event) => {
  const staying = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
  if (!staying.trim() || shelf.boxes.pasteIs !== "typed") pasteTable(event);
};
onPress({ read: () => paste(box.value) });
onFile(part("file"), MOST_BYTES, (bytes, name) => read("load_table", { name }, bytes), tell);
part("choices").onchange = ({ target }) => {
  const { value, dataset } = /** @type {HTMLInputElement} */ (target);
  read("choose", { name: dataset.choice, value: JSON.parse(value) });
};
