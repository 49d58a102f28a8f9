// The shapes that the page shares with exercises.json, checker.js and the browser's storage.

export type Language = "en" | "th";

export interface Exercise {
  name: string;
  chapter: string;
  /** Below exercises/. */
  file: string;
  stub: string;
  /** The stub as the terminal has it. */
  fileStub: string;
  hints: Record<Language, string>[];
  reference?: string;
}

export interface Experiment {
  name: string;
  /** That of the last exercise that it cannot do without. */
  chapter: string;
  figures: string[];
}

export interface Course {
  /** Under which the work is kept. A course's site has none, unless its teacher gave one. */
  course?: string;
  exercises: Exercise[];
  experiments: Experiment[];
  terminal_only: string[];
}

export type Status = "pass" | "todo" | "missing" | "compile_error" | "wrong" | "crash" | "limit";

export interface Place {
  line: number;
  text: string;
}

export interface ExampleBlock {
  kind: "example";
  label: string;
  inputs: string[];
  rows: { kind: "expected" | "yours" | "working"; label: string; text: string }[];
}

export interface FindingBlock {
  kind: "finding" | "warning" | "note";
  text: string;
  place?: Place;
  /** Of the same sentence. */
  other_places?: Place[];
}

export interface ReadingBlock {
  kind: "reading";
  label: string;
  exercise: string;
  pitfalls: boolean;
  heading: string;
}

/** As harness/core/explain/explanation.lua makes them, and harness/web/requests.lua passes them on. */
export type Block = ExampleBlock | FindingBlock | ReadingBlock | { kind: "printed" };

/** What a repair removes and adds. */
export interface Edit {
  label: string;
  lines: { line: number; sign: "-" | "+" | " "; text: string }[];
}

export interface Verdict {
  status: Status;
  blocks: Block[];
  /** The earlier exercises whose answers it depends on. */
  rests_on: string[];
  line?: number;
  printed?: string;
  raw?: string;
  /** What to say while a repair is looked for. */
  searching?: string;
  repair_lines?: number[];
  /** Only a hint may show it. */
  edit?: Edit;
}

export interface Outcome {
  output: string;
  figures: Record<string, string>;
  lacking: string[];
  failing: string[];
  crashed: boolean;
}

export type Sources = Record<string, string>;

export interface CheckOptions {
  others: Sources;
  search: boolean;
  signal?: AbortSignal;
  onVerdict(first: Verdict): void;
}

export interface CheckerModule {
  prepare(onProgress: (loaded: number, total: number) => void): Promise<unknown>;
  check(name: string, source: string, language: Language, options: CheckOptions): Promise<Verdict>;
  run(experiment: string, sources: Sources, language: Language): Promise<Outcome>;
  recognise(files: Record<string, string>): Promise<Sources>;
}

/** Why a text was put aside. */
export type Reason =
  "reset" | "deleted" | "tab" | "loaded" | "declined" | "restored" | "damaged" | "passed";

export interface Version {
  text: string;
  /** When it was written, in milliseconds since 1970; 0 if that is not known. */
  saved: number;
  reason: Reason;
}

/** Stored under workbook:COURSE:code:NAME. */
export interface Draft {
  format: number;
  text: string;
  /** The stub that the text began from. */
  stub: string;
  /** When this record was stored, which orders it among those of other tabs. */
  saved: number;
  /** When the text was written: earlier, if it was loaded or restored; 0 if that is not known. */
  edited: number;
  /** `saved` of the draft that this one replaced. */
  follows: number;
  earlier: Version[];
}

/** What a verdict is about. */
export interface Subject {
  text: string;
  /** On a course's site, the earlier answers that it may call; null for one that is not written. */
  earlier?: Record<string, string | null>;
}

/** Stored under workbook:COURSE:progress:NAME. */
export interface Progress {
  format: number;
  hints?: number;
  checked?: Subject & { status: Status };
  passed?: { text: string; saved: number };
}

/** What keeps an edit from being saved. */
export type Trouble = "refused" | "full" | "cleared" | "later_format";

/** An answer found among the learner's files. */
export interface Answer {
  name: string;
  text: string;
  saved?: number;
}

/** What the parts of a page share. */
export interface Workbook {
  course: Course;
  /** Where exercises.json and checker.js are. */
  base: string;
  drafts: import("./storage/drafts.js").Drafts;
  progress: import("./storage/progress.js").ProgressBook;
  checker: import("./checker_link.js").CheckerLink;
}
