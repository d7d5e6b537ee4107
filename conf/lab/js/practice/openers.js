// First questions that came with the page, so that there is one to work on while Python loads.
import { part } from "../dom.js";
import { allWork } from "./progress.js";

const OWN_END = /x[0-9a-f]+(?=-[12]-[0-9]*$)/; // of an opener's seed: see practice_page.py

/** By the address that starts a new series. @type {Map<string, Asked[]>} */
const openers = new Map(Object.entries(JSON.parse(part("openers").textContent)));

const common = (/** @type {string} */ address) => address.replace(OWN_END, "x0");

/**
 * The one at this address, or for a new series one that is new to the reader.
 * @param {string} address
 */
export function opener(address) {
  const done = allWork().map((work) => common(work.address));
  const fitting =
    openers.get(address)?.filter((asked) => !done.includes(asked.address)) ??
    [...openers.values()].flat().filter((asked) => asked.address === common(address));
  const asked = fitting[Math.floor(Math.random() * fitting.length)];
  if (!asked) return null;
  const chance = crypto.getRandomValues(new Uint32Array(3));
  const end = OWN_END.exec(address)?.[0] ?? `x${chance.join("")}`;
  const [own, next] = [asked.address, asked.next].map((each) => each.replace(OWN_END, end));
  return { ...asked, address: own, series: own, next };
}
