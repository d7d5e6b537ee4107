// Every page loads this. It has the page kept for use with no network, and offers to save the rest.
import { enable, make, say } from "../dom.js";

const HOME = new URL(document.documentElement.dataset.content_root ?? ".", location.href);
const WORDS = {
  idle: "Pages that you have read work with no network. Save the book to have all of it, with the lab, practice and search.",
  saving: "Saving. You can go on reading.",
  saved: "The whole book is on this device, and works with no network.",
  cut: "The download stopped. Check your connection. What has come so far is kept.",
  full: "This device has no room for the whole book. Make some room, and try again.",
  changed:
    "The web server did not send this edition’s files. Reload the page, and try again later.",
};

const control = make("button", { type: "button" });
const bar = make("progress", { "aria-label": "Saving the book" });
const words = make("p", { role: "status" });
const panel = make("div", { class: "offline" }, control, bar, words);

/** Ours, even if another copy of the book is around this one. @type {ServiceWorkerRegistration=} */
let registration;
let hasPython = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * The worker answers when it has finished, with what is on the device.
 * @param {OfflineRequest} request
 */
function ask(request) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => show(data);
  registration?.active?.postMessage(request, [port2]);
}

/** @param {Saved} saved */
function show({ size, here, state }) {
  const megabytes = (/** @type {number} */ bytes) => `${Math.ceil(bytes / 1e6)} MB`;
  const [isSaving, isSaved] = [state === "saving", state !== "saving" && here === size];
  const offer =
    state === "idle"
      ? `Save the whole book (${megabytes(size)})`
      : `Save the rest (${megabytes(size - here)})`;
  say(words, WORDS[isSaved ? "saved" : state]);
  control.textContent = isSaving
    ? `Saving ${megabytes(size)}…`
    : isSaved
      ? `Remove the saved book (${megabytes(size)})`
      : offer;
  enable(control, !isSaving);
  control.onclick = ({ detail }) => {
    if (isSaving || detail > 1) return;
    if (isSaved) return ask({ action: "remove" });
    navigator.storage?.persist?.(); // or a browser that is short of room may drop it unasked
    ask({ action: "save" });
    show({ size, here, state: "saving" });
  };
  Object.assign(bar, { hidden: !isSaving, value: here / size });
  if (!panel.isConnected) document.querySelector("#menu")?.append(panel);
  clearTimeout(timer);
  if (isSaving) timer = setTimeout(() => ask({ action: "measure" }), 500);
}

/** What a first visit fetched went past the worker, so tell it. */
function keepPage() {
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  ask({ action: "measure" });
  ask({ action: "keep", addresses: [...fetched, location.href], python: hasPython });
}

async function register() {
  await document.fonts.ready;
  // A browser may refuse, as in a private window. The book then works as any site does.
  registration ??= await navigator.serviceWorker
    .register(new URL("sw.js", HOME))
    .catch(() => undefined);
  keepPage();
}

if (navigator.serviceWorker && location.protocol !== "file:") {
  navigator.serviceWorker.addEventListener("controllerchange", keepPage);
  addEventListener("load", register);
  addEventListener("pageshow", ({ persisted }) => persisted && ask({ action: "measure" }));
  addEventListener("python-started", () => {
    hasPython = true;
    register();
  });
}
