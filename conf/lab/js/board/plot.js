// Paints a panel that Python has laid out, and knows where its axes are.
import { setAttributes } from "../dom.js";

/** Python gives places from 0 to this, across and up. */
export const UNITS = 10000;

/** @type {WeakMap<Element, string[]>} */
const painted = new WeakMap();

/**
 * Fill a holder with elements that Python has written, and in which it has escaped every name.
 * In a drag most of them stay as they are, and those are not touched.
 * @type {(holder: Element, parts: string[]) => void}
 */
export function paint(holder, parts) {
  const before = painted.get(holder);
  painted.set(holder, parts);
  if (parts.length !== before?.length) {
    holder.innerHTML = parts.join("");
    return;
  }
  for (const [i, part] of parts.entries()) {
    if (part === before[i]) continue;
    const unseen = /** @type {Element} */ (holder.cloneNode());
    unseen.innerHTML = part;
    mend(holder.children[i], unseen.children[0]);
  }
}

/**
 * Make one element like another, replacing as little as can be.
 * @type {(shown: Element, wanted: Element) => void}
 */
function mend(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  const isSameGroup =
    shown.matches("g, svg, div") &&
    shown.childElementCount === wanted.childElementCount &&
    shown.cloneNode().isEqualNode(wanted.cloneNode());
  if (!isSameGroup) return shown.replaceWith(wanted);
  for (const [i, child] of [...wanted.children].entries()) mend(shown.children[i], child);
}

export class Plot {
  /** The part inside the axes, in pixels. @type {Box} */
  frame = { left: 0, top: 0, right: 0, bottom: 0 };

  /** @param {HTMLElement} holder */
  constructor(holder) {
    holder.innerHTML = '<svg class="live-plot"><g class="sheet" aria-hidden="true"></g></svg>';
    this.holder = holder;
    this.svg = /** @type {SVGSVGElement} */ (holder.firstChild);
  }

  /** @param {Panel | null} panel */
  draw(panel) {
    this.holder.hidden = !panel;
    if (!panel) return;
    this.frame = panel.frame;
    setAttributes(this.svg, { viewBox: `0 0 ${panel.size.join(" ")}` });
    paint(setAttributes(this.svg.children[0], { transform: `scale(${panel.zoom})` }), panel.parts);
  }

  /** Where one of Python's places is, in pixels. @type {(place: XY) => XY} */
  toSpot([across, up]) {
    const { left, top, right, bottom } = this.frame;
    return [left + ((right - left) * across) / UNITS, bottom - ((bottom - top) * up) / UNITS];
  }

  /** A spot as shares of the panel's width and height. @type {(x: number, y: number) => Shares} */
  placeAt(x, y) {
    const { left, top, right, bottom } = this.frame;
    return { across: (x - left) / (right - left), up: (bottom - y) / (bottom - top) };
  }
}
