// The lab page's board. The other scripts here each connect one part of the page to it.
import { Board } from "../board/board.js";
import { all } from "../dom.js";

export const [root] = all("[data-live=lab]");
/** @type {Board<LabView>} */
export const board = new Board(root);
