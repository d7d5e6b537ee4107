// A chapter's figure, made draggable in place.
import { standIn } from "../stand-in.js";
import { Board } from "./board.js";

/** @param {HTMLElement} root */
export async function open(root) {
  const board = new Board(root);
  await board.open();
  await board.change("show");
  board.onTap = (place) => {
    const { chosen } = board.grips;
    if (chosen) board.edit(`drag_${chosen.kind}`, { index: chosen.index, ...place });
  };
  standIn(root, () => board.grips.choose(null));
}
