// A picture that the reader can change, with its numbers. The lab and the chapters both use it.
import {
  button,
  enable,
  list,
  make,
  onPress,
  part,
  say,
  setAttributes,
  show,
  watchWidth,
} from "../dom.js";
import { explain, python } from "../python.js";
import { listenToKeys, listenToPointers } from "./dragging.js";
import { Grips } from "./grips.js";
import { Plot, paint } from "./plot.js";

/** @template {View} [Shown=View] */
export class Board {
  /** @type {Shown | null} */
  view = null;
  /** How many changes have been asked for, and how many Python has still to answer. */
  changes = 0;
  waiting = 0;
  /** What a tap on an empty place does. @type {(place: Shares) => unknown} */
  onTap = () => {};
  onRemove = () => {};
  /**
   * Called as a change begins: whatever else shows numbers is now out of date.
   * @type {(dragging: boolean) => void}
   */
  onStale = () => {};
  /**
   * Called with the result of each change but a frame of a drag.
   * @type {(view: Shown, what: string) => void}
   */
  onView = () => {};
  /** Called when changes have stopped. @type {() => unknown} */
  onSettled = () => {};
  #session = 0;
  /** The frame of a drag that is waiting its turn. @type {object | null} */
  #nextFrame = null;

  /** A board takes the place of any that was made here before. @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.plot = new Plot(part("plot", root));
    this.residuals = new Plot(part("residuals", root));
    this.grips = new Grips(this.plot);
    listenToPointers(this);
    listenToKeys(this);
    for (const what of ["undo", "redo", "reset"]) button(what, root).onclick = () => this.try(what);
    const isRevealed = () => this.view?.layers.includes("best");
    onPress({ reveal: () => this.edit("switch", { layer: "best", on: !isRevealed() }) }, root);
    root.onkeydown = (event) => {
      const typing = /** @type {Element} */ (event.target).matches("textarea, input:not([type])");
      const key = event.key.toLowerCase();
      if (typing || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
      event.preventDefault(); // or the browser would also undo the typing in the last box
      this.try(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    const slider = part("c-slider", root);
    slider.oninput = () => this.gesture("slide_c", { steps: slider.valueAsNumber });
    slider.onchange = slider.onpointerup = () => this.try("show");
  }

  /** Start the session in Python, and keep it told how much room the picture has. */
  async open() {
    const { root } = this;
    const { scene, link } = root.dataset;
    this.#session = await python.call("dispatch", "open_session", { scene, link });
    const picture = part("picture", root);
    const resize = () => this.ask("resize", { width: picture.clientWidth, screen: innerHeight });
    show({ board: true }, root); // just long enough to measure it, as it has no picture yet
    resize().catch(explain);
    watchWidth(picture, () => {
      resize().catch(explain);
      this.ask("frame").then((frame) => this.#draw({ ...this.view, ...frame }), explain);
    });
    show({ board: false }, root);
  }

  /**
   * Ask the session for something that changes nothing.
   * @type {(what: string, details?: object, table?: Uint8Array) => Promise<any>}
   */
  ask(what, details, table) {
    return python.call(this.#session, what, details, table);
  }

  /**
   * Change the state, and show the result.
   * @type {(what: string, details?: object, table?: Uint8Array) => Promise<Shown>}
   */
  async change(what, details, table) {
    this.#sendFrame();
    const [mine, dragging] = [++this.changes, what === "gesture"];
    this.waiting += 1;
    this.root.toggleAttribute("data-lab-busy", true);
    this.onStale(dragging);
    try {
      const view = await this.ask(what, details, table).finally(() => {
        this.waiting -= 1;
        this.#sendFrame(); // Python works on the next frame while this one is painted
      });
      this.#showFrame(view);
      this.root.classList.toggle("dragging", dragging);
      if (!dragging) this.#showView(view, what);
      return view;
    } finally {
      if (!dragging && !this.waiting && this.view) this.#settle(mine);
    }
  }

  /** @param {number} change the last one */
  async #settle(change) {
    await this.onSettled();
    if (change === this.changes) this.root.removeAttribute("data-lab-busy");
  }

  /**
   * As `change`, but a refusal is shown under the picture.
   * @type {(what: string, details?: object) => Promise<Shown | void>}
   */
  try(what, details) {
    return this.change(what, details).catch((error) => {
      const status = explain(error);
      this.#showNotes([status]);
      show({ status }, this.root);
    });
  }

  /** @type {(name: string, details?: object) => Promise<Shown | void>} */
  edit(name, details) {
    return this.try("edit", { name, ...details });
  }

  /**
   * One frame of a drag. If Python is still busy, only the latest place is kept for it.
   * @type {(name: string, details: object) => void}
   */
  gesture(name, details) {
    this.#nextFrame = { name, ...details };
    if (!this.waiting) this.#sendFrame();
  }

  #sendFrame() {
    const frame = this.#nextFrame;
    this.#nextFrame = null;
    if (frame) this.try("gesture", frame);
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { panel, residuals } = frame;
    this.plot.draw(panel);
    this.residuals.draw(residuals);
    if (residuals) this.residuals.holder.ariaLabel = `Residual plot: ${residuals.name}`;
    this.grips.draw(frame);
  }

  /** @param {Frame} frame */
  #showFrame(frame) {
    const [{ root }, { facts, notes, contest, c }] = [this, frame];
    this.#draw(frame);
    paint(
      part("key", root),
      facts.map(({ html }) => html),
    );
    this.#showNotes(notes);
    const { yours = "", least = "", verdict = "", share = 0, won = false } = contest ?? {};
    show({ contest: contest !== null, yours, least, verdict, slider: c !== null }, root);
    part("share", root).style.width = `${100 * share}%`;
    part("contest", root).classList.toggle("won", won);
    if (!c) return;
    part("c", root).innerHTML = c.html;
    const slider = part("c-slider", root);
    setAttributes(slider, { min: c.min, max: c.max, "aria-valuetext": c.text });
    if (!this.waiting) slider.valueAsNumber = c.value; // not if it has moved on since
  }

  /** @type {(view: Shown, what: string) => void} */
  #showView(view, what) {
    const { root } = this;
    this.view = view;
    part("status", root).textContent = view.spoken;
    enable(button("undo", root), view.canUndo);
    enable(button("redo", root), view.canRedo);
    const reveal = button("reveal", root);
    if (reveal) say(reveal, `${view.layers.includes("best") ? "Hide" : "Reveal"} the best line`);
    this.onView(view, what);
  }

  /** @param {string[]} notes */
  #showNotes(notes) {
    list(part("notes", this.root), notes, (note) => make("p", { class: "live-note" }, note));
  }
}
