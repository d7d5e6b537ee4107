// Telling the reader how starting Python is going, and why if it cannot start.
import { button, part, show } from "./dom.js";

export const FROM_A_FILE =
  "Browsers will not start Python in a page that was opened from a file. Use the book’s web " +
  "address, or run “python3 -m http.server” in its folder and open the address that it prints.";

/**
 * How far loading has got, in words.
 * @param {number} share
 */
export function loadingWords(share) {
  return share < 1 ? "Loading Python (about 5 MB)…" : "Starting Python…";
}

/**
 * @param {HTMLElement} root
 * @param {"idle" | "loading" | "ready" | "failed"} state
 * @param {string} [words]
 */
export function showState(root, state, words = "") {
  root.dataset.labState = state;
  show({ state: words, loaded: state === "loading" }, root);
  button("retry", root).hidden = state !== "failed" || words === FROM_A_FILE;
}

/** @type {(root: HTMLElement, share: number) => void} */
export function showLoading(root, share) {
  showState(root, "loading", loadingWords(share));
  part("loaded", root).value = 0.85 * share; // the rest stands for starting, which motion would slow
}

/**
 * Let a live box take the place of the book's own picture, or give that back.
 * @type {(root: HTMLElement, isLive: boolean) => void}
 */
export function showLive(root, isLive) {
  const still = root.parentElement?.previousElementSibling;
  if (still?.matches("figure")) still.classList.toggle("replaced", isLive);
  show({ board: isLive }, root);
  showState(root, isLive ? "ready" : "idle");
}
