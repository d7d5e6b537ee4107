// Where the lab's work is kept. Nothing here is ever written over by other work.
//
// A list names each piece of work, and two records hold it: Python's, and the text in the boxes.
// A seat is one line of work: a tab's, or what follows from a link that was opened. Its newest
// piece is the one in hand. New data start another piece, and leave the old one on the shelf.
import { Kept } from "../kept.js";

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} seat
 * @property {string} turn changes with each write, so that a page knows if another has written
 * @property {number} time
 * @property {string} title
 * @property {boolean} isOwn whether it holds anything that the reader made
 * @property {number} mark the same for pieces with the same points and line
 */
/**
 * @typedef {object} Boxes
 * @property {string} paste the text in the paste box
 * @property {"typed" | "tried" | "used"} pasteIs only text that was used is also in Python's record
 * @property {Record<string, object>} typing the edit that each box will make, once it is left
 * @property {number} page of the table
 */

const VERSION = 1;
const SEAT = `gentlereg-seat:${location.pathname}`;
const newId = () => Math.random().toString(36).slice(2);

/** @type {Kept<Piece[]>} */
const list = new Kept("lab", VERSION, (all) => all.every(({ id, seat }) => id && seat));

export let seat = newId();
/** @type {Boxes} */
export let boxes = { paste: "", pasteIs: "typed", typing: {}, page: 0 };
/** The work in hand. @type {KeptWork | null} */
export let work = null;
/** Whether the work in hand is all on the shelf. */
export let isSafe = true;
/** The piece in hand, as this page last saw it. @type {Piece | null} */
let inHand = null;
let onChange = () => {};

/** @param {() => void} changed called when this tab or another may have changed the list */
export function watch(changed) {
  onChange = changed;
  list.watch(changed);
}

/** @param {string} id */
export function records(id) {
  return {
    work: /** @type {Kept<object>} */ (new Kept(`lab:${id}`, VERSION)),
    boxes: /** @type {Kept<Boxes>} */ (new Kept(`lab:${id}:boxes`, VERSION, (all) => all.typing)),
  };
}

/** The pieces, newest first. One for whose record there was no room is passed over. */
function pieces() {
  return (list.read() ?? []).filter(({ id }) => records(id).work.exists());
}

/** This tab's seat. A browser that blocks storage has none. @param {string} [seat] */
function tabSeat(seat) {
  try {
    if (seat) sessionStorage.setItem(SEAT, seat);
    return sessionStorage.getItem(SEAT);
  } catch {
    return null;
  }
}

/** The piece in hand at a seat. @param {string | null | undefined} seat */
export function at(seat) {
  return pieces().find((piece) => piece.seat === seat);
}

/** What to go on with after coming from elsewhere: this tab's work, or else the newest. */
export function latest() {
  return at(tabSeat()) ?? pieces()[0];
}

/** @param {Piece} piece */
export function holds(piece) {
  return piece.turn === inHand?.turn;
}

/** The reader's other work, newest first, with each piece once. */
export function earlier() {
  const seen = new Set([work?.mark]);
  const others = pieces().filter(({ id, isOwn }) => isOwn && id !== inHand?.id);
  return others.filter(({ mark }) => !seen.has(mark) && seen.add(mark));
}

/**
 * Take up a piece. Another tab's piece stays its own: our first change makes a copy.
 * @param {Piece} piece
 * @param {KeptWork} itsWork
 * @param {boolean} isOurs whether it is known to be this tab's
 */
export function takeUp(piece, itsWork, isOurs) {
  work = itsWork;
  boxes = records(piece.id).boxes.read() ?? boxes;
  if (!isOurs && piece.seat !== tabSeat()) return changeSeat();
  [inHand, seat] = [piece, piece.seat];
  tabSeat(seat);
}

export function changeSeat() {
  [inHand, seat] = [null, newId()];
}

/**
 * @param {KeptWork} now
 * @param {boolean} replaced whether other data have taken the place of the last
 */
export function keep(now, replaced) {
  const was = work;
  work = now;
  if (!replaced && (!was || JSON.stringify(was) === JSON.stringify(now))) return;
  if (replaced && was?.isOwn && inHand && inHand.mark !== now.mark && list.read()?.some(holds)) {
    const { id, mark } = inHand; // it stays on the shelf, and needs no twin there
    remove((old) => old.id !== id && old.seat === seat && old.mark === mark);
    inHand = null;
  }
  write(true);
}

/** @param {Partial<Boxes>} [change] */
export function keepBoxes(change) {
  Object.assign(boxes, change);
  write(false);
}

export function hasUnusedText() {
  return boxes.pasteIs !== "used" && boxes.paste.trim() !== "";
}

/** The paste box is about to be filled. Text that would be lost becomes a piece of its own. */
export function putTextAside() {
  if (!work || !hasUnusedText()) return;
  const [id, time] = [newId(), Date.now()];
  const title = `Text from the paste box: ${boxes.paste.trim().slice(0, 20)}…`;
  records(id).work.write(work.record);
  records(id).boxes.write({ ...boxes, pasteIs: "typed", typing: {} });
  putFirst({ id, seat: id, turn: id, time, title, isOwn: true, mark: time });
}

/** @param {Piece} piece */
export function forget(piece) {
  remove(({ id, mark }) => mark === piece.mark && id !== inHand?.id);
  write(true); // there may be room again
}

/** @param {boolean} withWork */
function write(withWork) {
  if (!work) return;
  if (inHand && !list.read()?.some(holds)) changeSeat(); // another tab has written to it
  if (!inHand) remove((old) => !old.isOwn);
  const { record, title, mark } = work;
  const id = inHand?.id ?? newId();
  if (withWork || !inHand || !isSafe) isSafe = records(id).work.write(record);
  records(id).boxes.write(boxes);
  const isOwn = work.isOwn || hasUnusedText() || Object.keys(boxes.typing).length > 0;
  inHand = { id, seat, turn: newId(), time: Date.now(), title, isOwn, mark };
  if (!putFirst(inHand)) isSafe = false;
  tabSeat(seat);
  onChange();
}

/** Gives whether there was room. @param {Piece} piece */
function putFirst(piece) {
  return list.update((all) => [piece, ...(all ?? []).filter(({ id }) => id !== piece.id)]);
}

/** @param {(piece: Piece) => boolean} isUnwanted */
function remove(isUnwanted) {
  const all = list.read() ?? [];
  const gone = all.filter(isUnwanted);
  if (gone.length) list.write(all.filter((piece) => !gone.includes(piece)));
  for (const { id } of gone) for (const kept of Object.values(records(id))) kept.write(null);
}
