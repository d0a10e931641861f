export { InputError } from './errors.ts';
export type { Progress, ScoreOptions } from './read/class-folder.ts';
export { toJson } from './report/json.ts';
export { explain, toTable } from './report/terminal.ts';
export type { ReportOptions } from './report/words.ts';
export type { Scores } from './rules/apply-rules.ts';
export { scoreClass } from './score.ts';
