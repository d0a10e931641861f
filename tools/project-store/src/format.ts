// What the class server and the pages agree on.
export { type About, aboutOf, type Changes, type Files, isPath } from './files.ts';
export { checkRoom, checkSize, PROJECT_LIMITS } from './limits.ts';
export { COPY, noteFile } from './notes.ts';
export { type Listing, type News, pack, type Save, type Summary, unpack } from './wire.ts';
