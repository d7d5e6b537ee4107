// A figure that the reader shuffles, samples or rescales. Python says what the controls are.
import { button, enable, make, makeButton, part, show, watchWidth } from "./dom.js";
import { explain, python } from "./python.js";
import { standIn } from "./stand-in.js";

/** @param {HTMLElement} root */
export async function open(root) {
  const words = part("words", root);
  /** @type {Record<string, HTMLElement>} */
  const controls = {};
  /** How many requests Python has still to answer. */
  let waiting = 0;
  let timer = 0;

  /**
   * Work a control, if one is named, and show the result. Of quick presses, only the last is painted.
   * @type {(control?: string, on?: boolean) => Promise<void>}
   */
  async function ask(control, on) {
    clearTimeout(timer);
    waiting += 1;
    root.toggleAttribute("data-lab-busy", true);
    const request = { box: root.id, setup: root.dataset.setup, width: root.clientWidth };
    /** @type {ExperimentView} */
    const view = await python
      .call("experiments", "answer", { ...request, control, on })
      .finally(() => waiting--);
    if (waiting) return;
    part("plot", root).innerHTML = view.picture; // Python has escaped every name in it
    part("choices", root).ariaLabel = view.choice;
    view.controls.forEach(showControl);
    tell(view.words, view.pause === null);
    if (view.pause !== null) timer = window.setTimeout(() => press("next"), view.pause);
  }

  /** @type {(control?: string, on?: boolean) => void} */
  function press(control, on) {
    ask(control, on).catch((error) => tell(explain(error), true));
  }

  /**
   * The words never give back room, so the buttons under them do not jump up and down.
   * A screen reader hears only the last words of a batch.
   * @type {(text: string, isSettled: boolean) => void}
   */
  function tell(text, isSettled) {
    words.textContent = text;
    if (words.offsetHeight) words.style.minHeight = `${words.offsetHeight}px`;
    if (!isSettled) return;
    show({ status: text }, root);
    root.removeAttribute("data-lab-busy");
  }

  /** @param {Control} control */
  function showControl(control) {
    controls[control.name] ??= add(control);
    const element = controls[control.name];
    if (element instanceof HTMLInputElement) element.checked = control.on;
    else enable(element, control.on);
  }

  /** @param {Control} control */
  function add({ name, label, kind, row }) {
    const holder = part(row, root);
    if (kind === "button") {
      const pressed = makeButton(name, label, () => press(name));
      return holder.insertBefore(pressed, button("close", holder));
    }
    const box = make("input", { type: kind, name: `${root.id}-${row}` });
    box.onclick = () => press(name, box.checked);
    holder.append(make("label", {}, box, label));
    return box;
  }

  await ask();
  standIn(root, () => press("stop"));
  watchWidth(root, () => {
    words.style.minHeight = "";
    press();
  });
}
