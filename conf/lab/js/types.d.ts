// What pages hold, and what Python sends. The modules of gentlereg/lab write these.

/** Set by the build: where the other parts are, and how many bytes a start must fetch. */
declare const RUNTIME: { python: string; package: string; lock: string; bytes: number };

/** The elements that `part` finds, by their names. */
type Parts = Record<InputPart, HTMLInputElement> &
  Record<"paste" | "early-paste", HTMLTextAreaElement> &
  Record<"data-set" | "chapters" | "whose", HTMLSelectElement> &
  Record<"further" | "fold", HTMLDetailsElement> &
  Record<"section" | "return" | "read" | "practise", HTMLAnchorElement> &
  Record<"loaded", HTMLProgressElement> &
  Record<"rows", HTMLTableSectionElement> &
  Record<string, HTMLElement>;
type InputPart =
  "c-slider" | "radio" | "file" | "link" | "code" | "with-key" | `${"names" | "answers"}-file`;

type XY = [x: number, y: number];
type Shares = { across: number; up: number };
type Box = { left: number; top: number; right: number; bottom: number };
type Panel = { name: string; parts: string[]; zoom: number; size: XY; frame: Box };
type Grip = { at: XY; name: string; text?: string };
type Held = { kind: "point" | "handle"; index: number };
type Fact = { name: string; values: string[]; html: string };
type Choice = [value: string, label: string];
type Contest = { yours: string; least: string; share: number; verdict: string; won: boolean };

/** One frame of a drag. */
interface Frame {
  panel: Panel | null;
  residuals: Panel | null;
  contest: Contest | null;
  c: { min: number; max: number; value: number; text: string; html: string } | null;
  handles: Grip[];
  facts: Fact[];
  notes: string[];
  held?: Grip & { index: number };
}

/** What is shown once the reader lets go. */
interface View extends Frame {
  points: Grip[];
  layers: string[];
  canUndo: boolean;
  canRedo: boolean;
  spoken: string;
}

/** What the lab shows besides. */
interface LabView extends View {
  source: string;
  printsPicture: boolean;
  report: TableReport | null;
  /** Whether other data have just taken the place of the last, and their text if it was pasted. */
  replaced: boolean;
  pasted: string | null;
  kept: KeptWork;
  further: {
    options: Record<string, string>;
    columns: Record<string, { choices: Choice[]; chosen: string }>;
    inUse: boolean;
  };
  /** About the column that has just been chosen. Each answer has the details to choose it with. */
  question?: { text: string; answers: [label: string, details: object][] };
}

type KeptWork = { record: object; title: string; isOwn: boolean; mark: number };
type TypedBox = { text: string; fault: string };
type Question = { name: string; text: string; options: Choice[]; answer: string | null };

interface TableReport {
  name: string;
  columns: string[];
  aboutColumns: string;
  questions: Question[];
  answers: Record<string, string | number>;
  notes: string[];
  fault: string;
}

interface Details {
  axes: string[];
  names: string[];
  rows: { row: number; label: string; isNew: boolean; boxes: TypedBox[] }[];
  line: { isShown: boolean; sign: string; boxes: TypedBox[] };
  page: number;
  pages: number;
  range: string;
  faults: string[];
  unfinished: string;
  link: string;
}

type Control = { name: string; label: string; on: boolean; kind: string; row: string };

interface ExperimentView {
  picture: string;
  words: string;
  controls: Control[];
  choice: string;
  pause: number | null;
}

type AskedPart = { prompt: string; unit: string; options: Record<string, string> };
type Asked = import("./practice/progress.js").Place &
  Record<"next" | "topics" | "prompt" | "figure" | "solution", string> & { parts: AskedPart[] };

type Step = { code: string; hidden: boolean };
type Output = { text?: string; html?: string; isFault?: boolean };

interface CellResult {
  outputs: Output[];
  fault: { step: number; message: string } | null;
  spoilt: boolean;
}

interface Window {
  /** A worker that the page started before its scripts arrived, and what it has said so far. */
  headStart?: { worker: Worker; missed: Event[] };
}
