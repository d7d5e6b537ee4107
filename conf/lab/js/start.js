// All that a chapter loads until the reader asks for more. It is not a module, because a page
// opened from a file cannot load those, and we want to say so.
import { edits } from "./cells/edits.js";
import { all, button, make, makeButton, onPress } from "./dom.js";
import { asFailure, importPart } from "./fetching.js";
import { offerEarlyPaste } from "./lab/early-paste.js";
import { FROM_A_FILE, showLoading, showState } from "./loading.js";

const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const fromAFile = location.protocol === "file:";
let failures = 0;
/** @type {Promise<typeof import("./main.js")> | null} */
let loaded = null;

function main() {
  // A browser remembers that a module failed, so each new try needs a new address.
  const address = new URL(`main.js${failures ? `?try=${failures}` : ""}`, here);
  loaded ??= importPart(address).catch((error) => {
    [loaded, failures] = [null, failures + 1];
    throw error;
  });
  return loaded;
}

/** @param {HTMLElement} root */
async function start(root) {
  if (fromAFile) return showState(root, "failed", FROM_A_FILE);
  if (root.dataset.labState === "loading") return;
  showLoading(root, 0);
  try {
    await (await main()).start(root);
  } catch (error) {
    console.warn(error);
    showState(root, "failed", asFailure(error).message);
  }
}

if (!fromAFile) offerEarlyPaste();
for (const root of all("[data-live]")) {
  onPress({ start: () => start(root), retry: () => start(root) }, root);
  const opener = button("start", root);
  if (opener) opener.hidden = false;
  else start(root);
}

for (const cell of all(".cell.editable")) {
  const status = make("p", { role: "status", "data-part": "status" });
  const edit = makeButton("edit", "Edit and run", async () => {
    try {
      status.textContent = fromAFile ? FROM_A_FILE : "Loading the editor…";
      if (!fromAFile) (await main()).editCell(cell);
    } catch (error) {
      status.textContent = asFailure(error).message;
    }
  });
  cell.querySelector(".cell_input")?.after(make("div", { class: "live cell-bar" }, edit, status));
}

// Python's answer can take a moment on a slow phone, so a button first shows that it was pressed.
addEventListener(
  "click",
  ({ target }) => {
    const pressed = /** @type {Element} */ (target).closest(
      ".live button:not([aria-disabled=true])",
    );
    pressed?.animate({ boxShadow: ["0 0 0 4px var(--blue)", "0 0 0 4px transparent"] }, 400);
  },
  { capture: true },
);

/** Loading main.js puts kept edits back in their cells. Python itself waits for Run. */
function openKeptEdits() {
  if (fromAFile || !edits.read()) return;
  main().catch((error) => {
    const words = `Your edits are safe, but cannot be shown. ${asFailure(error).message}`;
    const status = document.querySelector(".cell-bar [data-part=status]");
    if (status) status.textContent = words;
  });
}

openKeptEdits();
edits.watch(openKeptEdits);
