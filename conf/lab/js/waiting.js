// The strip at the foot of the screen that says Python is busy, with a bar and Stop for long work.
import { make, makeButton } from "./dom.js";

const PATIENCE = 300; // milliseconds before a wait is worth a mention

export class Waiting {
  #bar = make("progress", { "aria-label": "Work done" });
  #stop = makeButton("stop-work", "Stop", () => this.#stopWork());
  #strip = make(
    "div",
    { class: "live waiting" },
    make("span", { role: "status" }, "Working…"),
    this.#bar,
    this.#stop,
  );
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /**
   * A busy worker hears no messages, but it can ask whether an address exists. Stop removes this one.
   */
  permit = newPermit();

  constructor() {
    this.#stop.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#strip.isConnected) this.#stopWork();
    });
    this.end();
  }

  #stopWork() {
    URL.revokeObjectURL(this.permit);
    this.permit = newPermit();
    this.#stop.hidden = true;
  }

  begin() {
    this.#timer ??= setTimeout(() => document.body.append(this.#strip), PATIENCE);
  }

  /** @param {number} share of the work that is done */
  show(share) {
    this.begin();
    this.#bar.value = share;
    this.#bar.hidden = this.#stop.hidden = false;
  }

  end() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#bar.hidden = this.#stop.hidden = true;
    this.#strip.remove();
  }
}

function newPermit() {
  return URL.createObjectURL(new Blob(["go on"]));
}
