// The practice page: ask, mark, show the working, go on. The address always names the question.
import { addressWith, all, button, fragment, once, onPress, part, show } from "../dom.js";
import { keptNote } from "../kept.js";
import { explain, python, Refusal } from "../python.js";
import { answerForm, answerIn, showVerdict } from "./answering.js";
import { opener } from "./openers.js";
import {
  allWork,
  attemptsOf,
  keep,
  keepAttempt,
  keepVerdict,
  kept,
  standings,
  workOn,
} from "./progress.js";

const STANDINGS = { right: "✓ Right on your own", weak: "Needs more practice" };
const COMING = "The question will appear as soon as this page has finished loading.";

const [topics, fold] = [part("chapters"), part("fold")];
const skillRows = all("[data-skill]");
/** @type {Asked | undefined} */
let shown;
/** One for each part of that question. @type {HTMLFormElement[]} */
let forms = [];
let wanted = fragment() || kept.read()?.last || "";
/** Whether Python has answered. */
let isReady = false;

export async function open() {
  await ask(wanted);
  await fromPython(shown?.address).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  await markWaiting();
}

/** @type {(address?: string) => Promise<Asked>} */
async function fromPython(address) {
  const asked = await python.call("practice_page", "ask", { address });
  isReady = true;
  return asked;
}

/** @type {(address: string, isNewPage?: boolean) => Promise<void>} */
async function ask(address, isNewPage) {
  wanted = address;
  let asked = isReady ? null : opener(address);
  show({ coming: asked || isReady ? "" : COMING });
  try {
    asked ??= await fromPython(address);
  } catch (error) {
    if (!(error instanceof Refusal) || !address) throw error;
    const last = shown?.address ?? kept.read()?.last ?? "";
    await ask(last === address ? "" : last);
    return show({ "link-fault": `${error.message} Here is another question.` });
  }
  if (wanted !== address) return; // the reader has asked for another meanwhile
  wanted = asked.address;
  const move = isNewPage && fragment() !== wanted ? "pushState" : "replaceState";
  history[move](null, "", `#${wanted}`);
  kept.write({ last: wanted, work: allWork() });
  show({ "link-fault": "", coming: "", board: true, skills: true });
  if (wanted !== shown?.address) showQuestion(asked);
}

/** As `ask`, but a failure is shown. @type {typeof ask} */
function go(address, isNewPage) {
  return ask(address, isNewPage).catch((error) => {
    wanted = shown?.address ?? address;
    show({ coming: explain(error) });
  });
}

async function turnTo(address = "") {
  const before = shown;
  await go(address, true);
  if (shown === before) return;
  part("title").focus({ preventScroll: true });
  part("board").scrollIntoView();
}

/** @param {Asked} asked */
function showQuestion(asked) {
  shown = asked;
  topics.value = asked.topics;
  if (topics.selectedIndex < 0) topics.value = "link";
  for (const name of /** @type {const} */ (["prompt", "figure", "solution"])) {
    part(name).innerHTML = asked[name];
  }
  forms = /** @type {HTMLFormElement[]} */ (asked.parts.map(answerForm));
  part("parts").replaceChildren(...forms);
  for (const [index, form] of forms.entries()) listen(asked, index, form);
  const row = skillRows.find(({ dataset }) => dataset.skill === asked.skill);
  const section = row ? part("name", row).textContent : "";
  show({ title: asked.title, how: part("answer") !== null, section });
  part("section").href = row ? part("read", row).href : "";
  showWork();
}

/** @type {(asked: Asked, index: number, form: HTMLFormElement) => void} */
function listen(asked, index, form) {
  const answer = answerIn(form);
  /** @param {import("./progress.js").Attempt["waiting"]} waiting */
  const record = (waiting) => {
    keepAttempt(asked, index, { typed: answer.value, verdict: null, waiting }, forms.length);
    showMarks();
  };
  form.oninput = () => record(null);
  form.onsubmit = (event) => {
    event.preventDefault();
    const unaided = !fold.open && !workOn(asked)?.peeked;
    record({ unaided, isChoice: answer instanceof RadioNodeList });
    markWaiting().catch((error) => show({ verdict: explain(error) }, form));
  };
}

async function markWaiting() {
  for (const work of allWork()) {
    for (const [index, { waiting, typed = "" }] of attemptsOf(work).entries()) {
      if (!waiting) continue;
      const details = { address: work.address, typed, part: index };
      keepVerdict(work, index, typed, await python.call("practice_page", "check", details));
      showMarks();
    }
  }
}

function showWork() {
  const work = shown && workOn(shown);
  for (const [index, form] of forms.entries()) {
    answerIn(form).value = attemptsOf(work)[index]?.typed ?? "";
  }
  fold.open = Boolean(work?.open);
  showMarks();
}

function showMarks() {
  if (!shown) return;
  const [{ series, number }, attempts] = [shown, attemptsOf(workOn(shown))];
  for (const [index, form] of forms.entries()) showVerdict(form, attempts[index], isReady);
  const isDone = forms.every((_, index) => attempts[index]?.verdict?.correct);
  button("next").classList.toggle("main-button", isDone);
  const solved = allWork().filter((work) => work.solved).length;
  // A link can open another series, or an earlier question. The way back stays in sight.
  const elsewhere = allWork().findLast((work) => work.series !== series || work.number > number);
  part("return").hash = elsewhere?.address ?? "";
  show({
    score: solved ? `Solved on your own: ${solved}` : "",
    elsewhere: Boolean(elsewhere),
    return: elsewhere?.title ?? "",
  });
  showSkills();
}

function showSkills() {
  const found = standings();
  for (const row of skillRows) {
    const standing = found.get(row.dataset.skill);
    part("standing", row).dataset.standing = standing ?? "";
    show({ standing: standing ? STANDINGS[standing] : "" }, row);
  }
  const [offer, weak] = [button("weak"), skills("weak").length];
  offer.hidden = !weak;
  offer.textContent = `Practise ${weak === 1 ? "the skill" : `the ${weak} skills`} that I missed`;
  show({ tally: `Your skills: ${skills("right").length} of ${skillRows.length} right` });
}

/** @param {"right" | "weak"} standing */
function skills(standing) {
  return [...standings()].flatMap(([skill, its]) => (skill && its === standing ? [skill] : []));
}

topics.onchange = () => go(topics.value && `chapter-${topics.value}`, true);
fold.ontoggle = () => {
  if (!shown || fold.open === Boolean(workOn(shown)?.open)) return;
  keep(shown, { open: fold.open, peeked: true });
  showMarks();
};
onPress({
  next: once(() => turnTo(shown?.next)),
  weak: once(() => turnTo(`skill-${skills("weak").join(".")}`)),
});
for (const row of skillRows) {
  part("practise", row).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    turnTo(`skill-${row.dataset.skill}`);
  };
}
// A link to a section has done its scrolling by now, so the address can name the question again.
window.onhashchange = () => {
  const address = fragment();
  if (address) go(address);
  else history.replaceState(null, "", addressWith(wanted));
};
kept.watch(showWork);
part("skills").after(keptNote());
