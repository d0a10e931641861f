export type { Content, WriteOptions } from './draft.ts';
export { WriteError } from './error.ts';
export { type Log, openLog } from './log.ts';
export { move, moveSync } from './move.ts';
export { writeTogetherSync, writeWhole, writeWholeSync } from './write.ts';
