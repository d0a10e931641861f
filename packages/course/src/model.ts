import type { Text } from '@manyhands/core';

export const LANGUAGES = ['en', 'fa', 'he'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Calendar = 'gregorian' | 'persian';
export type UseState = 'unmodified' | 'edited';

/** Times are milliseconds since 1970. */
export interface Level {
  id: string;
  rank: number;
  kinds: string[];
  coding: boolean;
  opens?: number;
  closes?: number;
}

export interface Course {
  title: string;
  language: Language;
  timeZone: string;
  calendar: Calendar;
  points: Record<UseState, { user: number; author: number }> & { git: number; pairFactor: number };
  codingLevels: { solo: number; pair: number };
  levels: Level[];
}

export interface Student {
  id: string;
  name: string;
  /** The first of `emails`, or empty. */
  email: string;
  /** All that the student may commit with, in lower case. */
  emails: string[];
  /** A student who works alone is a team with their own id. */
  team: string;
}

export interface Receipt {
  package: string;
  version: string;
  time: number;
}

export type FindingRule =
  | 'broken-submission'
  | 'refused-link'
  | 'duplicate-package'
  | 'late'
  | 'early'
  | 'too-many-levels'
  | 'no-original-file'
  | 'same-level'
  | 'copy'
  | 'possible-copy'
  | 'extra-tutorial'
  | 'unused-dependency';

export interface Verdict {
  action: 'confirm' | 'dismiss';
  rule: FindingRule;
  package: string;
  /** The other package. Without it, the verdict covers all such findings of the package. */
  of?: string;
}

export type Ruling = { reason: string; line: number } & (
  | Verdict
  | { action: 'extend'; level: string; team: string; until: number }
  | { action: 'add'; student: string; points: number }
);

/** A file, and its text with LF line endings if it is text. */
export interface Excerpt {
  package: string;
  path: string;
  text?: string;
  /** A picture, as a data URL. */
  picture?: string;
  /** First and last lines that the two files share. */
  lines(): [number, number][];
}

export interface Evidence {
  kind: 'import' | 'follow' | 'patch' | 'override' | 'bundle' | 'identical' | 'similar';
  package: string;
  path: string;
  line?: number;
  /** For a copy: the two files. */
  sides?: { copy: Excerpt; original: Excerpt; percent: number };
}

export interface Finding {
  rule: FindingRule;
  /** A package's name or, when it has no readable name, its place in the class folder. */
  package: string;
  of?: string;
  text: Text;
  evidence?: Evidence[];
  ruling?: { action: Verdict['action']; reason: string };
}

/** Something the teacher should know that needs no ruling. */
export interface Warning {
  code: string;
  params: Record<string, string | number>;
}

/** Where the steps put what they notice on the way. */
export interface Notes {
  findings: Finding[];
  warnings: Warning[];
}

/** What the rules need to know of a submission. */
export interface Entry {
  name: string;
  version: string;
  /** Its place in the class folder. */
  place: string;
  team: string;
  level: Level;
  kind: string;
  topic?: string;
  received?: number;
  /** When its first version was received, inside the window if any was. */
  entered?: number;
  /** The members whose commits touch its files. */
  committers: string[];
}

/** One package's tie to another, before the rules are applied. */
export interface Link {
  user: string;
  used: string;
  kind: 'dependency' | 'unused-dependency' | 'copy' | 'possible-copy';
  state: UseState;
  evidence: Evidence[];
  /** A sure copy, which is only possible because others claim the same code. */
  disputed?: boolean;
  /** A copy by the order of ranks, though it was received before its original. */
  predates?: boolean;
}

export interface Usage {
  links: Link[];
  /** For each package, the files that would be original but for the links that cite them. */
  ownFiles: Map<string, string[]>;
}

export interface ClassFacts {
  course: Course;
  students: Student[];
  rulings: Ruling[];
  submissions: Entry[];
}
