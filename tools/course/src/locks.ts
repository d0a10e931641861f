// How scoring reads lockfiles, for a page that must install the same versions. Nothing here needs Node.
export { lockedIn, PARSERS } from './uses/locks.ts';
