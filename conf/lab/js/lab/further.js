// The lab's "Go further" controls: uncertainty, shuffles, curves, groups and a second x.
import { all, make, makeButton, offer, part, show } from "../dom.js";
import { explain } from "../python.js";
import { board } from "./board.js";

const options = all("[data-option]");
/** @type {HTMLSelectElement[]} */
const menus = all("[data-column]");
let wasInUse = false;

/** @type {(what: string, details: object) => Promise<unknown>} */
function change(what, details) {
  return board.change(what, details).catch((error) => {
    show({ "further-fault": explain(error) });
    showMenus(/** @type {LabView} */ (board.view));
  });
}

/** @param {LabView} view */
function showMenus({ further }) {
  for (const menu of menus) {
    const { choices, chosen } = further.columns[menu.dataset.column ?? ""];
    offer(menu, choices, chosen);
  }
}

/** @param {LabView} view */
export function showFurther(view) {
  const { further, question } = view;
  for (const box of options) {
    const isBeingTyped = box.matches("input:focus");
    if (!isBeingTyped) box.value = further.options[box.dataset.option ?? ""];
  }
  showMenus(view);
  part("further").open ||= further.inUse && !wasInUse;
  wasInUse = further.inUse;
  show({ "further-fault": "", "further-question": Boolean(question) });
  if (!question) return;
  const answers = question.answers.map(([label, details]) =>
    makeButton("answer", label, () => change("use_column", details)),
  );
  part("further-question").replaceChildren(make("p", {}, question.text), ...answers);
}

for (const box of options) {
  const { option } = box.dataset;
  box.onchange = () => change("edit", { name: "set_option", option, text: box.value });
}
for (const menu of menus) {
  menu.onchange = () => change("use_column", { role: menu.dataset.column, choice: menu.value });
}
