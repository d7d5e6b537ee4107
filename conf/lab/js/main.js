// Everything that is loaded on request.
import { all } from "./dom.js";
import { showLive, showLoading } from "./loading.js";
import { python } from "./python.js";

export { editCell } from "./cells/cells.js";

/**
 * The script for each kind of box. All are in this bundle, but each runs only where it is wanted.
 * If Python fails to load and the reader tries once more, `open` is called again.
 * @type {Record<string, () => Promise<{open(root: HTMLElement): Promise<void>}>>}
 */
const SCRIPTS = {
  lab: () => import("./lab/lab.js"),
  figure: () => import("./board/figure.js"),
  experiment: () => import("./experiment.js"),
  practice: () => import("./practice/practice.js"),
  homework: () => import("./homework/homework.js"),
};

/** @type {WeakSet<HTMLElement>} */
const opened = new WeakSet();

python.onLoading = (share) => {
  for (const root of all("[data-lab-state=loading]")) showLoading(root, share);
};

/**
 * Bring a box to life. Until then, the still figure stays.
 * @param {HTMLElement} root
 */
export async function start(root) {
  const { open } = await SCRIPTS[root.dataset.live ?? ""]();
  if (!opened.has(root)) await open(root);
  opened.add(root);
  showLive(root, true);
  root.dispatchEvent(new Event("opened"));
}
