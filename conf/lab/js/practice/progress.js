// A student's work on the practice questions, kept on this device.
import { Kept } from "../kept.js";

/**
 * @typedef {object} Place
 * @property {string} address
 * @property {string} series
 * @property {number} number
 * @property {string} title
 * @property {string} [skill]
 *
 * @typedef {{correct: boolean, message: string}} Verdict
 *
 * @typedef {object} Attempt the work on one part of a question
 * @property {string} [typed] or the letter of a choice
 * @property {Verdict | null} [verdict] on that
 * @property {{unaided: boolean, isChoice: boolean} | null} [waiting] to be marked
 * @property {boolean} [missed] whether an answer was ever wrong
 * @property {boolean} [earned] whether a right answer came unaided
 *
 * @typedef {object} Effort
 * @property {Attempt[]} [attempts] for each part. Without it, the work itself is its one attempt.
 * @property {boolean} [open] whether the solution is showing
 * @property {boolean} [peeked] whether it was ever shown
 * @property {boolean} [solved] whether every part was earned
 * @typedef {Place & Effort & Attempt} Work
 */

/**
 * The question last seen, and the work done on each question, latest last.
 * @type {Kept<{last: string, work: Work[]}>}
 */
export const kept = new Kept(
  "practice",
  1,
  ({ last, work }) => typeof last === "string" && work.every(({ address }) => address),
);
export const allWork = () => kept.read()?.work ?? [];

/** @param {Place} place */
export const workOn = ({ address }) => allWork().find((work) => work.address === address);

/** @type {(work: Work | undefined) => Attempt[]} */
export const attemptsOf = (work) =>
  work?.attempts ?? [{ typed: work?.typed, verdict: work?.verdict }];

/** @type {(place: Place, effort: Effort) => void} */
export function keep(place, effort) {
  const { address, series, number, title, skill } = place;
  const others = allWork().filter((work) => work.address !== address);
  const work = { ...workOn(place), address, series, number, title, skill, ...effort };
  kept.write({ last: kept.read()?.last ?? address, work: [...others, work] });
}

/** @type {(place: Place, index: number, change: Attempt, parts?: number) => void} */
export function keepAttempt(place, index, change, parts = 0) {
  const work = workOn(place);
  const before = attemptsOf(work);
  const attempts = Array.from({ length: Math.max(parts, before.length) }, (_, i) => ({
    ...before[i],
    ...(i === index && change),
  }));
  keep(place, { attempts, solved: work?.solved || attempts.every(({ earned }) => earned) });
}

/**
 * A verdict has come. A choice is earned only at the first try, or guessing would earn it too.
 * @type {(place: Place, index: number, typed: string, verdict: Verdict) => void}
 */
export function keepVerdict(place, index, typed, verdict) {
  const { waiting, missed, earned, typed: now } = attemptsOf(workOn(place))[index] ?? {};
  if (!waiting || now !== typed) return;
  keepAttempt(place, index, {
    verdict,
    waiting: null,
    missed: missed || (!verdict.correct && typed.trim() !== ""),
    earned: earned || (verdict.correct && waiting.unaided && !(waiting.isChoice && missed)),
  });
}

/** How the latest try at each skill went. */
export function standings() {
  /** @type {Map<string | undefined, "right" | "weak">} */
  const found = new Map();
  for (const work of allWork()) {
    if (work.solved) found.set(work.skill, "right");
    else if (work.peeked || attemptsOf(work).some(({ missed }) => missed)) {
      found.set(work.skill, "weak");
    }
  }
  return found;
}
