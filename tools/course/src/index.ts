export { InputError } from '@manyhands/languages';
export {
  printManual,
  printSamples,
  printSlots,
  printStarterPictures,
  printStarters,
} from './copies/starter-prints.ts';
export { type InitOptions, initClass } from './init.ts';
export type { Progress, ScoreOptions } from './read/class-folder.ts';
export { toCanvas, toMoodle } from './report/course-sites.ts';
export { isForStudents } from './report/for-students.ts';
export { toCsv, toXlsx } from './report/gradebook.ts';
export { toJson } from './report/json.ts';
export { type Matter, mattersOf, showEvidence } from './report/matters.tsx';
export { toHtml } from './report/page/page.tsx';
export { saveReport } from './report/save.ts';
export { explain, toTable } from './report/terminal.ts';
export { createWords, type ReportOptions } from './report/words.ts';
export type { Scores } from './rules/apply-rules.ts';
export { openScoring, type Scoring, scoreClass } from './score.ts';
