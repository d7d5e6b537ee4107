// What can be taken hold of in a picture: the points, and the two handles of the reader's line.
import { select } from "d3-selection";
import { setAttributes } from "../dom.js";
import { UNITS } from "./plot.js";

const CROWD = 30; // past this many points, Tab stops at only one, and a finger must always tap first
const HANDLE =
  '<circle class="halo" r="22"/><circle class="knob" r="11"/><path d="M-4-2l4-4 4 4M-4 2l4 4 4-4"/>';

export class Grips {
  /** @type {Record<Held["kind"], Grip[]>} */
  all = { handle: [], point: [] };
  /** The one that was last touched. @type {Held | null} */
  chosen = null;
  onChoose = () => {};

  /** @param {import("./plot.js").Plot} plot */
  constructor(plot) {
    this.plot = plot;
    const svg = select(plot.svg);
    this.groups = { handle: svg.append("g"), point: svg.append("g") };
    svg.on("focusin", ({ target }) => {
      const { dataset } = /** @type {SVGElement} */ (target);
      if (dataset.labPoint) this.choose({ kind: "point", index: Number(dataset.labPoint) });
      if (dataset.labHandle) this.choose({ kind: "handle", index: Number(dataset.labHandle) });
    });
  }

  get isCrowd() {
    return this.all.point.length > CROWD;
  }

  /**
   * A frame of a drag has no `points`, as only the one that is `held` has moved.
   * @param {Frame & Partial<View>} frame
   */
  draw({ handles, points, held }) {
    this.all = { handle: handles, point: points ?? this.all.point };
    this.groups.handle.selectAll("g").data(handles).join(newHandles);
    for (const index of handles.keys()) this.#placeHandle(index);
    if (held) {
      this.all.point[held.index] = held;
      this.#placePoint(held.index);
    }
    if (!points) return;
    this.groups.point.classed("crowd", this.isCrowd);
    this.groups.point.selectAll("circle").data(points).join(newPoints);
    for (const index of points.keys()) this.#placePoint(index);
    this.choose(this.chosen);
  }

  /** @param {number} index */
  #placeHandle(index) {
    const { at, name, text } = this.all.handle[index];
    setAttributes(this.#element("handle", index), {
      transform: `translate(${this.plot.toSpot(at)})`,
      "aria-label": name,
      "aria-valuetext": text,
      "aria-valuenow": Math.round((100 * at[1]) / UNITS),
    });
  }

  /** @param {number} index */
  #placePoint(index) {
    const { at, name } = this.all.point[index];
    const [cx, cy] = this.plot.toSpot(at).map((pixels) => pixels.toFixed(1));
    const r = this.all.point.length > 6 ? 12 : 16;
    setAttributes(this.#element("point", index), { cx, cy, r, "aria-label": name });
  }

  /** @type {(kind: Held["kind"], index: number) => SVGElement} */
  #element(kind, index) {
    return /** @type {SVGElement} */ (this.groups[kind].node()?.children[index]);
  }

  /** One that is not in the picture cannot be chosen. @param {Held | null} held */
  choose(held) {
    const element = held && this.#element(held.kind, held.index);
    this.chosen = element ? held : null;
    this.plot.svg.querySelector(".chosen")?.classList.remove("chosen");
    element?.classList.add("chosen");
    const stop = this.chosen?.kind === "point" ? this.chosen.index : 0;
    for (const index of this.all.point.keys()) {
      const tabindex = this.isCrowd && index !== stop ? -1 : 0;
      setAttributes(this.#element("point", index), { tabindex });
    }
    this.onChoose();
  }

  /** @param {Held} held */
  focus({ kind, index }) {
    this.#element(kind, index)?.focus({ preventScroll: true });
    this.choose({ kind, index }); // it may have had the focus already
  }

  /**
   * The nearest one within reach of a spot, and where it is.
   * @param {XY} spot
   * @param {number} reach in pixels
   * @param {boolean} [chosenOnly] whether to pass over all but the chosen one
   */
  nearest([across, down], reach, chosenOnly = false) {
    let found = null;
    for (const kind of /** @type {const} */ (["point", "handle"])) {
      for (const [index, { at }] of this.all[kind].entries()) {
        const isChosen = this.chosen?.kind === kind && this.chosen.index === index;
        if (chosenOnly && !isChosen) continue;
        const [x, y] = this.plot.toSpot(at);
        const gap = Math.hypot(x - across, y - down) - (kind === "handle" ? 6 : isChosen ? 0.5 : 0);
        if (gap < (found?.gap ?? reach)) found = { kind, index, x, y, gap };
      }
    }
    return found;
  }

  /** How far a spot is from the reader's line, which runs through its handles. @param {XY} spot */
  distanceToLine([x, y]) {
    // A handle at the edge stands in for one that is out of view.
    const ends = this.all.handle.filter(({ at }) => 0 < at[1] && at[1] < UNITS);
    if (ends.length < 2) return Infinity;
    const [[x0, y0], [x1, y1]] = ends.map(({ at }) => this.plot.toSpot(at));
    const area = Math.abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));
    return area / Math.hypot(x1 - x0, y1 - y0);
  }
}

/** @typedef {import("d3-selection").Selection<any, Grip, any, unknown>} Selection */

/** @param {Selection} missing */
function newHandles(missing) {
  return missing
    .append("g")
    .html(HANDLE)
    .attr("class", "grip handle")
    .attr("data-role", "trial_line")
    .attr("data-lab-handle", (_, index) => index)
    .attr("role", "slider")
    .attr("aria-orientation", "vertical")
    .attr("tabindex", 0);
}

/** @param {Selection} missing */
function newPoints(missing) {
  return missing
    .append("circle")
    .attr("class", "grip halo")
    .attr("data-lab-point", (_, index) => index)
    .attr("role", "button")
    .attr("aria-roledescription", "movable point");
}
