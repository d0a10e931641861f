// The part `git`. The page reaches it through `loadGit`, and imports only its types.
export { act, type GitStep, look, type Outcome } from './act.ts';
export { zipProject } from './download.ts';
export { cloneShared } from './pair.ts';
export { readUpload, type Upload } from './upload.ts';
