// The instructor's page: choose, preview, download. Nothing here ever enters the page's address.
import { all, button, enable, make, makeButton, offer, once, onPress, part, show } from "../dom.js";
import { download, onFile } from "../files.js";
import { Kept } from "../kept.js";
import { toPng } from "../png.js";
import { explain, python } from "../python.js";
import { fillTicks, readTicks } from "./ticks.js";

/**
 * What the boxes hold. gentlereg/lab/homework_page.py reads it.
 * @typedef {object} Choices
 * @property {string} seed empty until Python has chosen one
 * @property {string[]} topics
 * @property {string} count
 * @property {string} title
 * @property {string} names
 * @property {string} versions
 *
 * @typedef {{choices: Choices, tag: string, about: string, day: string}} Earlier
 * @typedef {Record<"seed" | "tag" | "about" | "summary" | "pool" | "html", string>} Words
 * @typedef {Words & {names: string, versions: string[]}} Preview
 */

/** @type {Choices} */
const BLANK = { seed: "", topics: ["3"], count: "10", title: "", names: "", versions: "10" };
const BOXES = /** @type {const} */ (["count", "title", "names", "versions"]);
const MOST_BYTES = 2_000_000;
const PICTURE_WIDTH = 675; // pixels: sharp enough, and course systems limit an upload's size
const USED = " You have used this set before. For a new one, press “Other questions”.";
const CHANGED =
  "These questions differ from those that you downloaded. " +
  "Those are under “Open earlier homework”, at the top.";
const SURE =
  "Clear the names and all earlier homework from this browser? Files that you have downloaded " +
  "stay, and answers.csv can open a homework again.";

/**
 * The choices last seen, and each homework that was downloaded, latest first.
 * @type {Kept<{choices: Choices, earlier: Earlier[]}>}
 */
const kept = new Kept(
  "homework",
  1,
  ({ choices, earlier }) => choices.topics.length >= 0 && earlier.every((one) => one.choices.seed),
);
const allEarlier = () => kept.read()?.earlier ?? [];

/** @type {(what: string, details?: object, file?: Uint8Array) => Promise<any>} */
const call = (what, details, file) => python.call("homework_page", what, details, file);

const [root] = all("[data-live=homework]");
const [whose, fileButtons] = [part("whose"), all("[data-file]")];
/** Its topics are as they were chosen: ticks cannot tell a chapter from all of its skills. */
let choices = BLANK;
/** Whether a file of this seed may be in other hands. Then other questions need another seed. */
let isSet = false;
/** The latest preview, or null if the choices were refused. @type {Promise<Preview | null>} */
let latest = Promise.resolve(null);

export async function open() {
  const seed = await call("fresh_seed"); // if Python cannot start, this is what fails
  const last = kept.read()?.choices ?? { ...BLANK, seed };
  const wasDownloaded = allEarlier().some((one) => one.choices.seed === last.seed);
  await fill(last, wasDownloaded);
  listEarlier();
  kept.watch(() => (kept.exists() ? listEarlier() : showBlank()));
}

/** @type {(given: Choices, wasDownloaded: boolean) => Promise<Preview | null>} */
function fill(given, wasDownloaded) {
  isSet = wasDownloaded;
  for (const name of BOXES) /** @type {HTMLInputElement} */ (part(name)).value = given[name];
  fillTicks(given.topics);
  show({ changed: "" });
  return change(given);
}

/**
 * A student who is given one week's key must not be able to make the next week's.
 * @param {Partial<Choices>} [some]
 */
function changeQuestions(some) {
  if (isSet) show({ changed: CHANGED });
  const seed = isSet ? "" : choices.seed;
  isSet = false;
  change({ seed, ...some });
}

/**
 * Take what the boxes hold, and preview it. Previews take turns, and one that has been overtaken
 * is not made.
 * @param {Partial<Choices>} [some]
 */
function change(some) {
  choices = { ...choices, ...some };
  for (const name of BOXES) choices[name] = /** @type {HTMLInputElement} */ (part(name)).value;
  show({ saved: "", "download-fault": "", "file-fault": "", opened: "" });
  show({ numbered: !choices.names.trim() });
  root.toggleAttribute("data-lab-busy", true);
  const mine = choices;
  latest = latest.then(() => (mine === choices ? preview(mine) : null));
  return latest;
}

/** @param {Choices} mine */
async function preview(mine) {
  const details = { choices, whose: whose.value, with_key: part("with-key").checked };
  /** @type {Preview | string} */
  const made = await call("preview", details).catch(explain);
  if (mine !== choices) return null;
  const isRefused = typeof made === "string";
  show({ fault: isRefused ? made : "", ready: !isRefused });
  for (const file of fileButtons) enable(file, !isRefused);
  root.removeAttribute("data-lab-busy");
  if (isRefused) return null;

  const { seed, versions, names, summary, pool, html } = made;
  choices.seed = seed;
  const shown = versions.includes(whose.value) ? whose.value : versions[0];
  offer(
    whose,
    versions.map((name) => [name, name]),
    shown,
  );
  show({ summary: summary + (isSet ? USED : ""), pool });
  part("preview").innerHTML = html;
  // Only the names are kept. The rest of a pasted export may hold marks and addresses.
  const isBlank = JSON.stringify({ ...choices, names, seed: "" }) === JSON.stringify(BLANK);
  if (kept.exists() || !isBlank)
    kept.write({ choices: { ...choices, names }, earlier: allEarlier() });
  return made;
}

/** @type {(what?: string) => Promise<void>} */
async function makeFile(what) {
  const [mine, made] = [choices, await latest];
  if (mine !== choices) return makeFile(what);
  if (!made) return show({ "download-fault": part("fault").textContent });
  isSet = true;
  remember({ ...mine, names: made.names }, made);
  show({ "download-fault": "", changed: "", saved: "Making the file…" });
  try {
    const drawings = await call("pictures", { choices: mine, what });
    const pngs = [];
    for (const svg of drawings) {
      show({ saved: `Drawing picture ${pngs.length + 1} of ${drawings.length}…` });
      const png = await toPng(svg, PICTURE_WIDTH);
      pngs.push(btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join("")));
    }
    const { name, base64 } = await call("file", { choices: mine, what, pngs });
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    download(name, bytes, "application/octet-stream");
    show({ saved: `Downloaded ${name}, for set ${made.tag}.` });
  } catch (error) {
    show({ saved: "", "download-fault": explain(error) });
  }
}

/** @type {(choices: Choices, preview: Preview) => void} */
function remember(choices, { tag, about }) {
  const others = allEarlier().filter(
    (one) => one.tag !== tag || one.choices.names !== choices.names || one.about !== about,
  );
  const day = new Date().toLocaleDateString("en-GB", { dateStyle: "medium" });
  const earlier = [{ choices, tag, about, day }, ...others];
  kept.write({ choices: kept.read()?.choices ?? choices, earlier });
  listEarlier();
}

function listEarlier() {
  const rows = allEarlier().map(({ choices, tag, about, day }) => {
    const opener = makeButton("open", "Open", () => reopen(choices));
    opener.ariaLabel = `Open set ${tag}`;
    return make("li", {}, opener, `${about} (${day})`);
  });
  part("earlier").replaceChildren(...rows);
}

/** @param {Choices} given */
async function reopen(given) {
  const made = await fill(given, true);
  const names = given.names ? "" : " If you used a class list, paste the same one below.";
  show({ opened: made ? `Opened ${made.about}.${names}` : "" });
}

/**
 * Take the choices that Python finds in a code or a file.
 * @param {string} faults the part that says why it cannot
 * @param {Parameters<typeof call>} request
 */
async function load(faults, ...request) {
  try {
    const found = await call(...request);
    show({ [faults]: "" });
    const given = { ...choices, ...found };
    await (found.seed ? reopen(given) : fill(given, isSet));
  } catch (error) {
    show({ [faults]: explain(error) });
  }
}

function showBlank() {
  part("code").value = "";
  listEarlier();
  offer(whose, [], "");
  show({ preview: "" });
  return fill(BLANK, false);
}

async function clear() {
  if (!confirm(SURE)) return;
  kept.write(null);
  await showBlank();
  show({ saved: "Cleared. This browser holds no names and no homework." });
}

part("topics").onchange = () => changeQuestions({ topics: readTicks() });
part("count").oninput = () => changeQuestions();
for (const name of ["title", "names", "versions", "whose", "with-key"]) {
  part(name).oninput = () => change();
}
onPress({
  redraw: () => changeQuestions({ seed: "" }),
  reopen: () => load("code-fault", "code", { typed: part("code").value }),
  clear,
});
part("code").onkeydown = ({ key }) => key !== "Enter" || button("reopen").click();
for (const [chooser, what, faults] of /** @type {const} */ ([
  ["names-file", "class_list", "file-fault"],
  ["answers-file", "answers_file", "code-fault"],
])) {
  const refuse = (/** @type {string} */ fault) => show({ [faults]: fault });
  onFile(part(chooser), MOST_BYTES, (bytes) => load(faults, what, {}, bytes), refuse);
}
for (const file of fileButtons) file.onclick = once(() => makeFile(file.dataset.file));
