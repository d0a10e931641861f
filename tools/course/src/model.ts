import type { Params, Text } from '@manyhands/core';
import type { Language } from '@manyhands/languages';

export type { Language };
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
  /** A team's uses of one level are worth this many at most. */
  usesPerLevel: number;
  /** What a tutorial may be about. */
  topics: string[];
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

export const RULES = [
  'late',
  'early',
  'too-many-levels',
  'no-original-file',
  'thin-work',
  'padded-work',
  'small-work',
  'thin-tutorial',
  'code-in-art',
  'wrong-kind',
  'taken-down',
  'large-fix',
  'no-receipt',
  'zip-time',
  'same-level',
  'copy',
  'possible-copy',
  'edit',
  'possible-edit',
  'extra-tutorial',
  'unlisted-topic',
  'many-uses',
  'unused-dependency',
  'token-use',
  'undeclared-import',
  'missing-dependency',
  'unreadable-git',
  'unknown-committer',
  'thin-commits',
  'unread-language',
  'unread-file',
  'broken-submission',
  'refused-link',
  'duplicate-package',
  'nested-package',
  'missing-package',
  'unsure-version',
  'lone-member',
] as const;

export type FindingRule = (typeof RULES)[number];

export interface Verdict {
  action: 'confirm' | 'dismiss';
  rule: FindingRule;
  package: string;
  /** The other package. Without it, the verdict covers all such findings of the package. */
  of?: string;
}

/** The teacher's answer to a student who asked for an extra function or topic. */
export interface Answer {
  action: 'approve' | 'refuse';
  what: 'function' | 'topic';
  name: string;
  /** Without it, the answer is for the whole class. A topic's always is. */
  package?: string;
  reason: string;
}

export type Ruling = { reason: string; line: number } & (
  | Verdict
  | Answer
  | { action: 'extend'; level: string; team: string; until: number }
  | { action: 'add'; student: string; points: number }
);

/** One side of a copy, or some lines to look at. Its contents are read only by a report that shows them. */
export interface Excerpt {
  package: string;
  version: string;
  path: string;
  /** With LF line endings, if it is text. */
  text(): string | undefined;
  /** As a data URL, if it is a picture. */
  picture(): string | undefined;
  /** The start and the end of each stretch of the text that the two files share, or that is meant. */
  shared: Int32Array;
}

export interface Evidence {
  kind:
    | 'import'
    | 'own'
    | 'use'
    | 'lessons'
    | 'follow'
    | 'bundle'
    | 'copying'
    | 'patch'
    | 'override'
    | 'script'
    | 'edited-build'
    | 'unlike-build'
    | 'twice-built'
    | 'changed-build'
    | 'identical'
    | 'similar';
  package: string;
  version: string;
  path: string;
  line?: number;
  /** For a `use`: the package that is used. */
  of?: string;
  /** For a copy: the two files. */
  sides?: { copy: Excerpt; original: Excerpt; percent: number };
  /** The lines that a team wrote, or that an import was followed through. */
  excerpts?: Excerpt[];
}

export const isEdit = ({ kind }: Evidence): boolean =>
  /^(patch|override|script|edited-build|unlike-build|changed-build|similar)$/.test(kind);

export interface Extension {
  level: string;
  team: string;
  until: number;
}

export interface Finding {
  rule: FindingRule;
  /** A package's name or, when it has no readable name, its place in the class folder. */
  package: string;
  of?: string;
  text: Text;
  evidence?: Evidence[];
  /** Unless it is dismissed, its package's team earns nothing through that submission. */
  holds?: boolean;
  /** For what came late: the extension that would bring it in time. */
  extension?: Extension;
  ruling?: { action: Verdict['action']; reason: string };
}

/** Something the teacher should know that needs no ruling. */
export interface Warning {
  code: string;
  params: Record<string, string | number>;
  extension?: Extension;
}

/** Where the steps put what they notice on the way. */
export interface Notes {
  findings: Finding[];
  warnings: Warning[];
}

export interface Effort {
  /** How many lines of work a commit brings, up to what is enough. */
  lines: number;
  /** The files that may hold them. */
  paths: string[];
  /** How many new lines it has in all, and the marks of those that no later commit took away. An older `publish` sent neither. */
  added?: number;
  kept?: Set<number>;
}

/** Which parts of a version are work that counts. */
export interface WorkMap {
  /** The marks of the lines that are, and of the others. */
  working: number[];
  idle: number[];
  /** The files that are work but have no lines to tell apart, such as pictures, and the files that are no work. */
  whole: string[];
  spare: string[];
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
  /** False for the work of a student who left, or that was withdrawn. Those who use it still earn. */
  scored: boolean;
  received?: number;
  /** When its first version was received, inside the window if any was. */
  entered?: number;
  /** The members whose commits touch its files. */
  committers: string[];
  /** Those of them whom only a `Co-authored-by` line names, or to whom .mailmap gives a partner's commits. */
  coAuthors?: string[];
  /** What the commits of each member of a pair bring, in the history of each version. */
  efforts?: Map<string, Effort[][]>;
  /** Why a member who has no commit may have made one after all. */
  gitDoubt?: { rule: 'unreadable-git' | 'unknown-committer'; params: Params };
}

/** A picture that nothing loads: only a README or other prose names it, or nothing does. */
export type Illustration = 'in-prose' | 'unnamed';

/** One submission's tie to a version of another, before the rules are applied. */
export interface Link {
  user: Entry;
  used: Entry;
  version: string;
  /** That version's, if it is a tutorial. */
  topic?: string;
  kind: 'dependency' | 'undeclared-import' | 'copy' | 'possible-copy';
  state: UseState;
  evidence: Evidence[];
  /** Why it is no use after all. */
  idle?: 'never-imported' | 'never-used' | 'not-loaded' | 'no-slots';
  /** A use by the letter of the rules, though nothing seems to come of it, or it cannot be told what does. */
  token?:
    | 'token-use'
    | 'unknown-use'
    | 'copied-in'
    | 'passed-on'
    | 'other-game'
    | 'other-slots'
    | 'unknown-game';
  /** The lines of a use that has none of the usual shapes, for the teacher to read. */
  unusual?: Evidence;
  /** It is the game that a bot or an art pack was made for, which is listed only to try the work in it. */
  isTarget?: boolean;
  /** The exports that the user refers to. `*` is all of them. */
  taken?: Set<string>;
  /** The package whose exports the used one passes on to this user. */
  origin?: string;
  illustration?: Illustration;
  /** Signs of an edit, which are not proof of one. */
  suspicions?: Evidence[];
  /** For a sure copy of code that several may have written: the same on the link to each, and whether the file points to this one. */
  dispute?: { id: number; favoured: boolean };
}

/** What a file adds to a submission, starter code aside. */
export interface OwnFile {
  path: string;
  /** Statements, words, or 1 for a picture or a sound. */
  amount: number;
  /** How much of that amount is also in another team's work. */
  copied: number;
  /** How much of that amount does nothing, or is a picture that nothing shows. */
  idle?: number;
  /** How much of the rest serves only the functions in `extras`. */
  extra?: number;
  /** For a picture: how much there is in it. A disc has about 1. */
  detail?: number;
  /** How much of the rest may be borrowed: compiled starter code, a README's examples, or the kit's art in another form. */
  borrowed?: number;
  /** For code: how many statements do more than name a value or restate starter code. Only the first few are counted. */
  novel?: number;
  /** How many of the working statements say a third time, with other values, what two others say. 1 for a picture that repeats another. */
  alike?: number;
  /** For code: how many forms the working statements have, whatever their names and values. */
  forms?: number;
  /** For code: the start and the end of each statement that only it has, and of each that another team has too. */
  spans?: number[];
  copiedSpans?: number[];
  /** The file that they are in. */
  excerpt?: Excerpt;
  /** For code: how many statements are starter code, as it was given or said in other words. */
  given?: number;
  /** Whether it is an original file, as long as nothing in it is copied. */
  enough: boolean;
}

/** What a tutorial shows to its learners. */
export interface Lessons {
  /** The files, each with the starts and ends of a few passages that stand for it. */
  files: { path: string; spans: number[] }[];
  hasCode: boolean;
  /** Why it may teach nothing, however many words it has. */
  doubt?: 'off-topic' | 'empty-lessons';
}

export interface OwnWork {
  unit: 'statements' | 'words' | 'pictures';
  files: OwnFile[];
  /** It has work that the kit cannot read, which may be original. */
  unread: boolean;
  /** The statements of the loaded files that are nothing but starter code. */
  starter?: number;
  /** Statements of its own in an art pack. */
  code: number;
  /** The words of a tutorial that its team has also handed in on another topic. */
  reused: number;
  /** Its team's submission in another level, which has nearly all of its code. */
  repeats?: string;
  /** The functions that it exports beside a game, a bot or a renderer that starter code or the kit supplies. */
  extras?: string[];
  /** Only for a pair that used git. */
  map?: WorkMap;
  /** It is an engine whose rules are carried out by the kit's. */
  wrapsKit?: boolean;
  /** What is left without the kit's sample class, if it has anything from there. */
  besideSamples?: OwnWork;
  /** The kind that its code has the shape of, if that is not its own. */
  otherKind?: string;
  lessons?: Lessons;
}

/** A version that came after its window, of a submission that came in time. */
export interface LateVersion {
  entry: Entry;
  version: string;
  time: number;
  /** It is mostly what came in time. */
  isFix: boolean;
  /** It adds more than a fix needs. */
  isLarge: boolean;
}

export interface Usage {
  links: Link[];
  own: Map<Entry, OwnWork>;
  /** When a submission first had work of its own, if it began as starter code alone. */
  started: Map<Entry, number>;
  late: LateVersion[];
}

export interface ClassFacts {
  course: Course;
  students: Student[];
  rulings: Ruling[];
  submissions: Entry[];
}
