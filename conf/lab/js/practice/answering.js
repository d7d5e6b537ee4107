// The form in which a student answers one part of a practice question.
import { copyOf, part, say, show } from "../dom.js";

const WAITING = "Your answer is kept. It will be marked as soon as this page has finished loading.";

/** @type {(asked: AskedPart, index: number, parts: unknown[]) => HTMLElement} */
export function answerForm({ prompt, unit, options }, index, parts) {
  const form = copyOf("form");
  form.innerHTML = form.innerHTML.replaceAll("{N}", String(index + 1));
  show({ heading: parts.length > 1, unit }, form);
  part("asking", form).innerHTML = prompt;
  const choices = Object.entries(options).map(option);
  part("options", form).append(...choices);
  part(choices.length ? "number" : "options", form).remove();
  return form;
}

/** @param {[letter: string, html: string]} option */
function option([letter, html]) {
  const label = copyOf("option");
  part("radio", label).value = letter;
  show({ letter }, label);
  part("words", label).innerHTML = html;
  return label;
}

/**
 * The box, or the radio buttons. Either has a `value`.
 * @param {HTMLFormElement} form
 */
export const answerIn = (form) =>
  /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem("answer"));

/** @type {(form: HTMLElement, attempt: import("./progress.js").Attempt | undefined, isReady: boolean) => void} */
export function showVerdict(form, { verdict, waiting } = {}, isReady) {
  const line = part("verdict", form);
  const words = verdict?.message ?? (waiting && !isReady ? WAITING : "");
  line.dataset.verdict = verdict ? (verdict.correct ? "right" : "wrong") : words && "waiting";
  say(line, words);
}
