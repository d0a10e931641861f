// What a student hands in from a package's folder. It is light enough for a browser.
export { type PackedHistory, packHistory, UNREADABLE_HISTORY } from './read/git/hand-in.ts';
export { listWork, readForClass } from './read/work-files.ts';
