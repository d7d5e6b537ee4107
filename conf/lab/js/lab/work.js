// Which work the lab shows: what was kept, what a link holds, or earlier work from the list.
import { addressWith, button, copyOf, fragment, list, once, onPress, part, show } from "../dom.js";
import { keptNote } from "../kept.js";
import { explain } from "../python.js";
import { board } from "./board.js";
import { hold } from "./own-data.js";
import * as shelf from "./shelf.js";
import { finishTyping } from "./table.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The link for what is shown, once it is known. @type {string | null} */
let ownLink = null;
/** The address as we last saw it. If it is another, `arrive` has yet to look at it. */
let knownAddress = "";
/** A damaged link stays where it can be mended, and a heading's, until something changes. */
let addressStays = true;

/**
 * @param {LabView} view
 * @param {string} what Python was asked to do
 */
export function keepWork({ kept, replaced }, what) {
  if (what === "resume") return;
  if (what === "load_link" && replaced) {
    show({ opened: Boolean(shelf.work?.isOwn) });
    shelf.changeSeat();
  }
  addressStays &&= what === "show" || what === "load_link";
  shelf.keep(kept, replaced);
}

/** The address follows the work, so that it can be copied or bookmarked. @param {string} link */
export function showLink(link) {
  ownLink = link;
  if (!addressStays) noteSeat(addressWith(link));
}

/**
 * Note the seat in the browser's history. Its address may fall behind the work, so after Back or
 * a reload the seat is followed, and the link only if the work could not be kept.
 * @param {string} [address]
 */
function noteSeat(address) {
  const seat = shelf.isSafe ? shelf.seat : undefined;
  if (location.href !== knownAddress || (!address && seat === history.state?.seat)) return;
  history.replaceState({ seat }, "", address);
  knownAddress = location.href;
}

/** Show what the address asks for. */
export async function arrive() {
  const [address, link, seat] = [location.href, fragment(), history.state?.seat];
  knownAddress = "";
  await finishTyping();
  const seated = shelf.at(seat);
  const piece = seated ?? (board.view ? shelf.at(shelf.seat) : shelf.latest());
  let fault = piece && !shelf.holds(piece) && (await resume(piece, piece === seated));
  if (!board.view) await board.change("show");
  const isOpened = link && (!seated || fault);
  if (isOpened) fault = (await follow(link)) || fault;
  knownAddress = address;
  addressStays = Boolean(isOpened) || link === null;
  if (fault) show({ "link-fault": fault });
  else noteSeat();
  if (ownLink !== null) showLink(ownLink);
  showEarlier();
}

/**
 * Gives what went wrong, if anything did.
 * @param {shelf.Piece} piece
 * @param {boolean} isSeated whether this place in the browser's history was last showing it
 */
async function resume(piece, isSeated) {
  try {
    const view = await board.change("resume", { record: shelf.records(piece.id).work.read() });
    shelf.takeUp(piece, view.kept, isSeated);
  } catch (error) {
    return explain(error);
  }
  part("paste").value = shelf.boxes.paste;
  await finishTyping();
}

/** Gives what went wrong, if anything did. @param {string} link */
async function follow(link) {
  try {
    await board.change("load_link", { link });
  } catch (error) {
    const isExample = !board.view?.canUndo && !shelf.work?.isOwn;
    const instead = isExample ? "Here is the book’s example." : "Nothing has changed.";
    return `${explain(error)} ${instead}`;
  }
}

function showEarlier() {
  const pieces = shelf.earlier();
  show({ "earlier-work": pieces.length > 0, count: String(pieces.length) });
  list(part("pieces"), pieces, entry);
}

/** @param {shelf.Piece} piece */
function entry(piece) {
  const [shown, time] = [copyOf("piece"), WHEN.format(piece.time)];
  const name = `${piece.title}, ${time}`;
  show({ title: piece.title, time }, shown);
  button("open", shown).ariaLabel = `Open ${name}`;
  button("drop", shown).ariaLabel = `Remove ${name}`;
  const isSure = () => confirm(`Remove this work from this device for good?\n${name}`);
  onPress(
    { open: once(() => reopen(piece)), drop: once(() => isSure() && shelf.forget(piece)) },
    shown,
  );
  return shown;
}

/** @param {shelf.Piece} piece */
async function reopen({ id }) {
  const [record, boxes] = [shelf.records(id).work.read(), shelf.records(id).boxes.read()];
  if (!(await board.try("load_kept", { record }))) return;
  // Text that was tried went on to the piece that followed, unless it was put aside.
  if (boxes?.pasteIs === "typed" && boxes.paste.trim()) hold(boxes.paste, "typed");
  shelf.boxes.typing = boxes?.typing ?? {};
  await finishTyping();
  part("plot").focus();
}

part("keeping").append(keptNote());
shelf.watch(() => {
  noteSeat();
  showEarlier();
});
