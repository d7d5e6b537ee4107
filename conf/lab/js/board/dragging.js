// Moving points and the reader's line, by mouse, finger or keyboard.
import { pointer } from "d3-selection";

/**
 * @typedef {object} Press a finger or a mouse button that is down
 * @property {XY} spot where it went down
 * @property {(Held & {x: number, y: number}) | null} held what it is on, and where that was
 * @property {boolean} isFirm whether moving it drags that, or else the reader's line
 */

const FINGER = 24; // pixels: how near counts as on it
const MOUSE = 14;
const ARROWS = /** @type {Record<string, XY>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
});

/** @param {import("./board.js").Board<any>} board */
export function listenToPointers(board) {
  const { plot, grips } = board;
  const { svg } = plot;
  /** @type {Press | null} */
  let press = null;
  /** These two outlast the press, because its click comes after it. */
  let [isFinger, hasMoved] = [false, false];

  // A finger that goes up or down means to scroll, unless it is on the chosen point or handle.
  svg.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    [isFinger, hasMoved] = [event.pointerType !== "mouse", false];
    const spot = pointer(event, svg);
    const firm = grips.nearest(spot, isFinger ? FINGER : MOUSE, isFinger);
    const loose = isFinger && !grips.isCrowd ? grips.nearest(spot, FINGER) : null;
    const isOnLine = !isFinger && grips.distanceToLine(spot) < MOUSE / 2;
    press = { spot, held: firm ?? loose, isFirm: firm !== null || isOnLine };
    if (press.isFirm) svg.setPointerCapture(event.pointerId);
    if (firm) grips.focus(firm);
  };

  // Or text would be selected, and the page would scroll.
  const holdStill = (/** @type {Event} */ event) => {
    if (press?.isFirm && event.cancelable) event.preventDefault();
  };
  for (const kind of ["mousedown", "touchstart", "touchmove"]) {
    svg.addEventListener(kind, holdStill, { passive: false });
  }

  svg.onpointermove = (event) => {
    if (!press || !event.isPrimary) return;
    const { held, spot } = press;
    const [x, y] = pointer(event, svg);
    const [across, down] = [x - spot[0], y - spot[1]];
    if (!hasMoved) {
      if (Math.hypot(across, down) <= (isFinger && !press.isFirm ? 10 : 3)) return; // a tap
      hasMoved = true;
      press.isFirm ||= held !== null && Math.abs(across) > 2 * Math.abs(down);
      if (press.isFirm && held) grips.focus(held);
    }
    if (!press.isFirm) return;
    if (!held) return board.gesture("drag_line", plot.placeAt(x, y));
    const place = plot.placeAt(held.x + across, held.y + down);
    board.gesture(`drag_${held.kind}`, { index: held.index, ...place });
  };

  svg.onpointerup = svg.onpointercancel = (event) => {
    if (!press || !event.isPrimary) return;
    const { held, isFirm } = press;
    press = null;
    if (isFirm && hasMoved) {
      if (held) board.edit(`drop_${held.kind}`, { index: held.index });
      else board.try("show");
    } else if (event.type === "pointercancel") grips.choose(null); // the page is being scrolled
  };

  svg.onclick = (event) => {
    if (hasMoved || event.detail > 1) return;
    const spot = pointer(event, svg);
    const near = grips.nearest(spot, isFinger ? FINGER : MOUSE);
    const place = plot.placeAt(...spot);
    if (near) grips.focus(near);
    else if (Object.values(place).every((share) => 0 < share && share < 1)) board.onTap(place);
  };
}

/** @param {import("./board.js").Board<any>} board */
export function listenToKeys(board) {
  const { plot, grips } = board;
  plot.svg.onkeydown = (event) => {
    if (!grips.chosen || event.altKey || event.ctrlKey || event.metaKey) return;
    const [{ key }, { kind, index }] = [event, grips.chosen];
    if (key in ARROWS) {
      const [across, up] = ARROWS[key].map((step) => step * (event.shiftKey ? 10 : 1));
      board.edit(`nudge_${kind}`, { index, across, up });
    } else if (key === "PageUp" || key === "PageDown") {
      const count = grips.all[kind].length;
      grips.focus({ kind, index: (index + count + (key === "PageUp" ? -1 : 1)) % count });
    } else if (key === "Delete" || key === "Backspace") {
      if (!event.repeat) board.onRemove();
    } else if (key !== " ") return;
    event.preventDefault();
  };
}
