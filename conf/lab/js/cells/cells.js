// Editing a chapter's cells and running them in place.
//
// A run remembers the code that it was given, and is on show only while the page has that code.
import { all, button, list, make, makeButton, show } from "../dom.js";
import { LoadFailure } from "../fetching.js";
import { keptNote } from "../kept.js";
import { loadingWords } from "../loading.js";
import { Python, Refusal } from "../python.js";
import { cellNames, edits, keep, sameCell } from "./edits.js";
import { showStrays } from "./strays.js";

/** @typedef {{above: string, code: string, words: string, outputs: Output[]}} Run */

const WORDS = {
  done: "Done.",
  doneYours: "Done. The text around still describes the book’s version.",
  notRun: "Press Run to see what your code gives.",
  changedAbove: "A cell above has changed. Run this one again.",
  stopped: "Stopped. Your code is as you left it.",
  broken: "Python stopped working. Press Run to start it again.",
};

// Cells have a Python of their own, so that stopping one does no harm to a draggable figure.
const python = new Python();
/** Whether this Python has been given any of the reader's code. */
let used = false;
/** @type {Run | null} */
let running = null;

python.onLoading = (share) => {
  if (running) running.words = share < 1 ? loadingWords(share) : "Running…";
  showAll();
};

function restartPython() {
  python.stop(new Refusal(WORDS.stopped));
  [used, running] = [false, null];
}

/** @param {Output} output */
function shown({ text = "", html, isFault }) {
  if (isFault) return make("pre", { class: "cell-fault", role: "alert" }, text);
  if (html === undefined) return make("pre", {}, text);
  return Object.assign(make("div"), { innerHTML: html }); // Python has escaped every name in it
}

/**
 * Give a cell its editor and its buttons.
 * @param {Element} root
 * @param {number} step its place in the page's Python
 * @param {import("./edits.js").CellName} name
 */
function editable(root, step, name) {
  /** @type {Run | null} */
  let last = null;
  /** What Reset took away. @type {string | null} */
  let discarded = null;
  const note = keptNote();
  const output = root.appendChild(make("div", { "data-part": "output", class: "live working" }));
  const editor = make("textarea", {
    "aria-label": "Python code. Shift and Enter runs it.",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    wrap: "off",
  });
  editor.value = name.book;
  editor.oninput = changed;
  editor.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  };
  const buttons = {
    run: makeButton("run", "Run", run),
    stop: makeButton("stop", "Stop", restartPython),
    reset: makeButton("reset", "Reset", reset),
    undo: makeButton("undo", "Undo reset", undo),
  };
  buttons.run.className = "main-button";
  button("edit", root).after(...Object.values(buttons));

  const isEdited = () => editor.value !== name.book;
  const isYours = () => cells.some((cell) => cell.step <= step && cell.isEdited());
  const above = () => JSON.stringify(stepsUpTo(step));

  function openEditor() {
    if (!editor.isConnected) root.querySelector(".cell_input")?.after(editor);
  }

  function edit() {
    openEditor();
    draw();
    editor.focus({ preventScroll: true });
  }

  /** @param {string} code kept from an earlier visit, or typed in another tab */
  function take(code) {
    if (code === editor.value) return;
    editor.value = code;
    openEditor();
  }

  function changed() {
    showAll(); // first, so that the note is there to say if the edit cannot be kept
    keep(name, editor.value);
  }

  function reset() {
    if (used || (running && running === last)) restartPython();
    if (isEdited()) discarded = editor.value;
    editor.value = name.book;
    editor.remove();
    last = null;
    changed();
    button("edit", root).focus();
  }

  function undo() {
    take(discarded ?? editor.value);
    discarded = null;
    changed();
    buttons.run.focus();
  }

  async function run() {
    /** @type {Run} */
    const mine = { above: above(), code: editor.value, words: "Running…", outputs: [] };
    if (running === last && running?.above === mine.above && running.code === mine.code) return;
    if (running) restartPython();
    running = last = mine;
    used ||= isYours();
    const done = isYours() ? WORDS.doneYours : WORDS.done;
    draw();
    try {
      /** @type {CellResult} */
      const { outputs, fault, spoilt } = await python.call("cells", "run", {
        steps: stepsUpTo(step + 1),
      });
      if (spoilt) restartPython();
      if (fault) {
        const where = fault.step === step ? "" : "A cell above this one failed.\n";
        outputs.push({ text: where + fault.message, isFault: true });
      }
      Object.assign(mine, { outputs, words: fault ? "" : done });
    } catch (error) {
      if (running === mine) restartPython();
      const isExplained = error instanceof Refusal || error instanceof LoadFailure;
      mine.words = isExplained ? error.message : WORDS.broken;
    }
    if (running === mine) running = null;
    if (document.activeElement === buttons.stop) buttons.run.focus();
    draw();
  }

  /**
   * What is true of the code as it stands: some words, and what to put under it.
   * @returns {[string, Output[]]}
   */
  function outcome() {
    if (!last) return [isEdited() ? WORDS.notRun : "", []];
    const isFreshAbove = last.above === above();
    if (isFreshAbove && last.code === editor.value) return [last.words, last.outputs];
    if (!isYours()) return ["", []]; // the book's own output is right again
    if (!isFreshAbove) return [WORDS.changedAbove, []];
    return [WORDS.notRun, last.outputs.filter(({ isFault }) => isFault)]; // it is being mended
  }

  function draw() {
    const [status, outputs] = outcome();
    show({ status }, root);
    list(output, outputs, shown);
    const isReplaced = isEdited() || outputs.length > 0 || (last !== null && isYours());
    root.classList.toggle("editing", editor.isConnected);
    root.classList.toggle("output-replaced", isReplaced);
    editor.rows = editor.value.split("\n").length + 1;
    buttons.run.hidden = buttons.reset.hidden = !editor.isConnected;
    buttons.stop.hidden = !running || running !== last;
    buttons.undo.hidden = isEdited() || discarded === null;
    if (!isEdited()) note.remove();
    else if (!note.isConnected) root.after(note);
  }

  return { root, step, name, editor, isEdited, edit, take, draw };
}

/** @type {Step[]} */
const steps = JSON.parse(document.getElementById("page-code")?.textContent ?? "[]");
const places = [...steps.keys()].filter((i) => !steps[i].hidden);
const roots = all(".cell.editable");
const names = cellNames(
  roots.map((root, i) => ({
    book: steps[places[i]].code,
    section: root.closest("section")?.id ?? "",
  })),
);
const cells = roots.map((root, i) => editable(root, places[i], names[i]));

/** The page's Python as the reader has it, from the top. @type {(end: number) => Step[]} */
function stepsUpTo(end) {
  const codes = new Map(cells.map(({ step, editor }) => [step, editor.value]));
  return steps.slice(0, end).map((step, i) => ({ ...step, code: codes.get(i) ?? step.code }));
}

function showAll() {
  for (const cell of cells) cell.draw();
}

/** Make the page agree with what is kept. */
function restoreCells() {
  const kept = edits.read() ?? [];
  for (const { name, take } of cells) {
    take(kept.find((edit) => sameCell(edit, name))?.code ?? name.book);
  }
  showStrays(kept.filter((edit) => !names.some((name) => sameCell(edit, name))));
  showAll();
}

/** @param {Element} root */
export function editCell(root) {
  cells.find((cell) => cell.root === root)?.edit();
}

// However this module came to be loaded, no cell can be edited before its kept edit is back.
restoreCells();
edits.watch(restoreCells);
