// A live picture in a chapter, which the reader opens and closes.
import { button, part } from "./dom.js";
import { showLive } from "./loading.js";

/**
 * Let it take the focus when it opens, and give way to the still picture on Close.
 * @type {(root: HTMLElement, onClose: () => void) => void}
 */
export function standIn(root, onClose) {
  root.addEventListener("opened", () => {
    // The button that had the focus has gone. A reader who has moved on is left where they are.
    const box = root.getBoundingClientRect();
    if (box.top > innerHeight || box.bottom < 0) return;
    if (!root.contains(document.activeElement) && document.activeElement !== document.body) return;
    root.parentElement?.scrollIntoView({ block: "nearest" });
    part("plot", root).focus({ preventScroll: true }); // not a point, or the first tap would move it
  });
  button("close", root).onclick = () => {
    onClose();
    showLive(root, false);
    button("start", root).focus();
  };
}
