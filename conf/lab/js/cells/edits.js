// The reader's edits to this chapter's cells, as they are kept on the device.
//
// An edit names its cell by the book's code for it, never by position. So it follows a cell that a
// later edition moves, and cannot land in another. One whose cell has gone is a stray.
import { Kept } from "../kept.js";

/**
 * `twin` tells apart cells that have the same code, and is empty for any other.
 * @typedef {{book: string, twin: string}} CellName
 * @typedef {CellName & {code: string}} Edit
 */

const page = location.pathname.replace(/^.*\/|\.html$/g, ""); // some servers drop the ending

/** @type {Kept<Edit[]>} */
export const edits = new Kept(`cells:${page}`, 1, (all) =>
  all.every(({ book, twin, code }) => [book, twin, code].every((text) => typeof text === "string")),
);

/**
 * @param {CellName} one
 * @param {CellName} other
 */
export function sameCell(one, other) {
  return one.book === other.book && one.twin === other.twin;
}

/**
 * Keep this code for a cell, or forget its edit if this is the book's own.
 * @param {CellName} name
 * @param {string} code
 */
export function keep({ book, twin }, code) {
  edits.update((old) => {
    const all = (old ?? []).filter((edit) => !sameCell(edit, { book, twin }));
    if (code !== book) all.push({ book, twin, code });
    return all.length ? all : null;
  });
}

/**
 * A name for each cell of the page. Twins are known by their section and their order in it.
 * @param {{book: string, section: string}[]} cells
 * @returns {CellName[]}
 */
export function cellNames(cells) {
  return cells.map((cell) => {
    const twins = cells.filter(({ book }) => book === cell.book);
    const near = twins.filter(({ section }) => section === cell.section);
    const twin = `${cell.section} ${near.indexOf(cell) + 1}/${near.length}`;
    return { book: cell.book, twin: twins.length > 1 ? twin : "" };
  });
}
