// The instructor's tick boxes. A chapter's box stands for its usual skills.
import { all } from "../dom.js";

const chapters = all(".homework-chapter").map((row) => {
  const [whole, ...skills] = all("input", row);
  const usual = all("[data-usual]", row);
  const sync = () => {
    whole.checked = usual.every((skill) => skill.checked);
    whole.indeterminate = !whole.checked && skills.some((skill) => skill.checked);
  };
  /** Tick the skills that these topics name, by themselves or as a chapter. */
  const fill = (/** @type {string[]} */ topics) => {
    for (const skill of skills) {
      const inChapter = usual.includes(skill) && topics.includes(whole.value);
      skill.checked = inChapter || topics.includes(skill.value);
    }
    sync();
  };
  const ticked = () =>
    all(":checked", row).filter((box) => !(whole.checked && usual.includes(box)));
  whole.onchange = () => fill(whole.checked ? [whole.value] : []);
  for (const skill of skills) skill.onchange = sync;
  return { fill, ticked };
});

export function readTicks() {
  return chapters.flatMap(({ ticked }) => ticked()).map((box) => box.value);
}

/** @param {string[]} topics */
export function fillTicks(topics) {
  for (const { fill } of chapters) fill(topics);
}
