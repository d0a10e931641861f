/** Gives the text of one of a package's files, or `undefined` if there is none. Paths use `/`. */
export type ReadFile = (path: string) => Promise<string | undefined>;

/** Texts by file name. */
export type Files = Record<string, string>;

/** Something for each language tag. */
export type Translated<Value> = Record<string, Value>;

export interface Tutorial {
  name: string;
  version: string;
  tracks: Track[];
}

export interface Track {
  /** Empty, or ends with `/`. */
  folder: string;
  topic: string;
  type: 'code' | 'git';
  /** The first is shown to a reader whose own is missing. */
  languages: string[];
  title: Translated<string>;
  about: Translated<string>;
  /** Folder names, in order. */
  lessons: string[];
}

/** A lesson's words in one language. All of them are Markdown. */
export interface Prose {
  title: string;
  explanation: string;
  hints: string[];
  checks: Map<string, string>;
  mistakes: Map<string, string>;
  done: string;
}

export interface WrongAnswer {
  mistake: string;
  /** In `code.md`. */
  line: number;
  files: Files;
}

export interface Exercise {
  /** Every tab, as the learner first sees it. */
  starter: Files;
  readOnly: string[];
  /** For each file that is carried over, the lessons that may hold the learner's own version, latest first. */
  carried: Record<string, string[]>;
  /** The source of each package that can be imported by name. */
  packages: Files;
  /** Every file, changed or not. */
  solution: Files;
  /** Padded so that its line numbers are those of `code.md`. */
  checks: string;
  wrong: WrongAnswer[];
  /** The file that holds a duel engine, which the page offers to play. */
  duel?: string;
  /** The file whose `start` draws on an easel, which the page offers to play. */
  canvas?: string;
  /** The file that holds a duel engine which must also pass the checker. */
  checker?: string;
  /** Whether the learner's engine can be downloaded as a package once it passes. */
  download: boolean;
}

export type Lesson = { id: string; folder: string; prose: Translated<Prose> } & (
  | { type: 'code'; exercise: Exercise }
  | { type: 'git'; files: Files }
);
