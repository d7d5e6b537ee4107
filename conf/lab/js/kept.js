// The reader's work, kept on this device. The lab, the practice page and the cells all keep it here.
//
// A record is JSON in localStorage, under `gentlereg:<the book's folder>:<name>:v<version>`. So two
// copies of the book on one host keep apart, and no release writes over another release's format.
import { addressWith, all, make, makeButton, say } from "./dom.js";

const FOLDER = new URL(document.documentElement.dataset.content_root ?? ".", location.href);
const PREFIX = `gentlereg:${FOLDER.pathname.replaceAll(":", "%3A")}:`;
/** Written with the first record. If it has gone or changed, the work was cleared meanwhile. */
const SINCE = `${PREFIX}since`;

const KEPT = "Your work is kept in this browser, on this device only.";
const BLOCKED = "This browser does not let the book keep your work. It will go when you leave.";
const FULL = "This browser has no room to keep your latest work. It will go when you leave.";
const SURE =
  "Clear all your work in this book from this device: the lab, practice, edited code and any " +
  "homework that you have set? This cannot be undone.";

/** Null where the browser forbids it. */
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();
let since = storage?.getItem(SINCE) ?? null;
/** What could not be written, by key, so that this page at least goes on with it. */
const unwritten = new Map();

/** @template Value */
export class Kept {
  /**
   * @param {string} name
   * @param {number} version of the record's format
   * @param {(value: Value) => unknown} [isSound] whether a stored value has that format
   */
  constructor(name, version, isSound = () => true) {
    this.key = `${PREFIX}${name}:v${version}`;
    this.isSound = isSound;
  }

  /**
   * The record as it is now, whichever tab wrote it. Null if there is none that can be read.
   * @returns {Value | null}
   */
  read() {
    return unwritten.get(this.key) ?? this.#parse(storage?.getItem(this.key));
  }

  /** Whether there is a record, readable or not. */
  exists() {
    return Boolean(unwritten.get(this.key) ?? storage?.getItem(this.key));
  }

  /**
   * Replace the record, or remove it with null. Gives whether that worked; `keptNote` says why not.
   * @param {Value | null} value
   */
  write(value) {
    unwritten.set(this.key, value);
    if (!storage || startAgainIfCleared()) return false;
    try {
      const old = storage.getItem(this.key);
      if (old && this.#parse(old) === null) storage.setItem(`${this.key}:${Date.now()}`, old);
      if (value === null) {
        storage.removeItem(this.key);
      } else {
        since ??= String(Date.now());
        storage.setItem(SINCE, since);
        storage.setItem(this.key, JSON.stringify(value));
      }
      unwritten.delete(this.key);
    } catch {
      since = storage.getItem(SINCE);
    }
    tell(unwritten.size ? FULL : KEPT);
    return !unwritten.has(this.key);
  }

  /**
   * Change one part of the record, and leave what other tabs have put in the rest.
   * @param {(value: Value | null) => Value | null} change
   */
  update(change) {
    return this.write(change(this.read()));
  }

  /** @param {() => void} changed called when another tab may have changed the record */
  watch(changed) {
    addEventListener("storage", ({ key }) => key === this.key && changed());
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }

  /** @param {string | null | undefined} text */
  #parse(text) {
    try {
      const value = JSON.parse(text ?? "null");
      return value !== null && this.isSound(value) ? /** @type {Value} */ (value) : null;
    } catch {
      return null;
    }
  }
}

/** A line that says where the work is, or why it is not being kept, and the button that clears it. */
export function keptNote() {
  const words = make("span", { role: "status", "data-part": "kept" }, storage ? KEPT : BLOCKED);
  const clear = makeButton("clear-kept", "Clear my work", () => {
    if (!storage || !confirm(SURE)) return;
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    startAgain();
  });
  clear.hidden = !storage;
  const note = make("p", { class: "live kept-note" }, words, clear);
  note.classList.toggle("not-kept", !storage);
  return note;
}

/** @param {string} message */
function tell(message) {
  for (const words of all("[data-part=kept]")) {
    say(words, message);
    words.parentElement?.classList.toggle("not-kept", message !== KEPT);
  }
}

/** The page and its address still show the cleared work, and must never write it back. */
function startAgain() {
  since = "cleared";
  history.replaceState(null, "", addressWith(""));
  location.reload();
}

function startAgainIfCleared() {
  if (since === "cleared") return true;
  const now = storage?.getItem(SINCE) ?? null;
  since ??= now;
  if (since === now) return false;
  startAgain();
  return true;
}

addEventListener("storage", startAgainIfCleared);
addEventListener("pageshow", startAgainIfCleared);
