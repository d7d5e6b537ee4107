// The lab page: a board, with every switch, the table of points, files, links and the solution.
import { all, button, enable, once, onPress, part, show } from "../dom.js";
import { download } from "../files.js";
import { explain } from "../python.js";
import { board, root } from "./board.js";
import { showFurther } from "./further.js";
import { showOwnData, takeEarlyPaste } from "./own-data.js";
import { finishTyping, refreshTable } from "./table.js";
import { arrive, keepWork, showLink } from "./work.js";

const PAUSE = 120; // milliseconds without a change, before the long working is written again

const switches = all("[data-layer]");
const dataSet = part("data-set");
/** The worked solution that is on show. */
let written = "";

export async function open() {
  await board.open();
  addEventListener("hashchange", arrive);
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());
  root.addEventListener("opened", takeEarlyPaste);
  await arrive();
  await refreshTable(); // the working comes a moment later, as it does after every change
}

board.onStale = (dragging) => {
  root.classList.add("stale");
  // In a drag, nothing may move under the reader's finger.
  if (!dragging) show({ "link-fault": "", shared: "", link: false, opened: false });
};

board.onView = (view, what) => {
  keepWork(view, what);
  showOwnData(view);
  showFurther(view);
  for (const box of switches) box.checked = view.layers.includes(box.dataset.layer ?? "");
  dataSet.value = view.source;
  root.classList.toggle("prints-picture", view.printsPicture);
};

board.onSettled = async () => {
  const mine = board.changes;
  try {
    const link = await refreshTable();
    await new Promise((go) => setTimeout(go, PAUSE));
    if (mine !== board.changes) return;
    showLink(link);
    await showSolution();
  } catch (error) {
    written = explain(error);
    show({ solution: written });
    root.classList.remove("stale");
  }
};

async function showSolution() {
  const mine = board.changes;
  const html = await board.ask("solution");
  if (mine !== board.changes) return;
  if (html !== written) part("solution").innerHTML = written = html; // Python has escaped it
  root.classList.remove("stale");
}

/** @param {Shares} [place] */
async function addPoint(place) {
  const view = await board.edit("add_point", place);
  if (view) board.grips.focus({ kind: "point", index: view.points.length - 1 });
}

async function deletePoint() {
  const { chosen } = board.grips;
  if (chosen?.kind !== "point") return;
  board.grips.choose(null);
  const view = await board.edit("delete_point", { index: chosen.index });
  const count = view?.points.length;
  if (count) board.grips.focus({ kind: "point", index: Math.min(chosen.index, count - 1) });
  else button("add").focus();
}

async function copyLink() {
  const box = part("link");
  try {
    box.value = new URL(`#${await board.ask("link")}`, location.href).href;
  } catch (error) {
    return show({ shared: explain(error) });
  }
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.value);
    show({ shared: "Copied. The link holds your points, so whoever has it can see them." });
  } catch {
    box.select();
    show({ shared: "Copy this link. It holds your points, so whoever has it can see them." });
  }
}

async function printAll() {
  await finishTyping();
  await showSolution();
  print();
}

board.onTap = addPoint;
board.onRemove = deletePoint;
board.grips.onChoose = () => enable(button("delete"), board.grips.chosen?.kind === "point");
dataSet.onchange = () => board.try("load_bundled", { title: dataSet.value });
for (const box of switches) {
  box.onchange = () => board.edit("switch", { layer: box.dataset.layer, on: box.checked });
}
onPress({
  add: once(addPoint),
  delete: once(deletePoint),
  refit: () => board.edit("refit"),
  "my-work": once(() => board.try("undo")),
  csv: async () => download("points.csv", await board.ask("csv"), "text/csv"),
  link: copyLink,
  print: once(printAll),
});
