import { diff3Merge } from 'node-diff3';
import { type Changes, changesBetween, type Files, isSame, withChanges } from './files.ts';
import { isNote, noteFile } from './notes.ts';

/** Comparing more lines than this could hold up the page. */
const MOST_LINES = 5000;

export const isObject = (path: string): boolean => path.startsWith('.git/objects/');

/** Git writes these when it only looks or fetches, and either computer's will do. */
const isPassing = (path: string) => /^\.git\/(index$|FETCH_HEAD$|(logs\/)?refs\/remotes\/)/.test(path);

const isMove = ([path, bytes]: Changes[number]) =>
  path.startsWith('.git/') && (isObject(path) ? !bytes : !isPassing(path));

/** Whether there was a commit, a change of branch or the like. */
export const movesGit = (changes: Changes): boolean => changes.some(isMove);

function linesOf(bytes?: Uint8Array): string[] | undefined {
  if (!bytes || bytes.includes(0)) return undefined;
  try {
    const lines = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes).split('\n');
    return lines.length <= MOST_LINES ? lines : undefined;
  } catch {
    return undefined;
  }
}

function mergeLines(...versions: (Uint8Array | undefined)[]): Uint8Array | undefined {
  const [ours, base, theirs] = versions.map(linesOf);
  if (!ours || !base || !theirs) return undefined;
  const regions = diff3Merge(ours, base, theirs);
  if (regions.some(({ conflict }) => conflict)) return undefined;
  return new TextEncoder().encode(regions.flatMap(({ ok = [] }) => ok).join('\n'));
}

/** `src/game.js` gives `src/game.other-version.js`. */
function copyOf(path: string, isTaken: (path: string) => boolean): string {
  for (let count = 1; ; count++) {
    const copy = path.replace(/(?<=[^/])(\.[^./]*)?$/, `.other-version${count > 1 ? `-${count}` : ''}$1`);
    if (!isTaken(copy)) return copy;
  }
}

function hasFileAsFolder(files: Files): boolean {
  for (const path of files.keys())
    for (let end = path.indexOf('/', 1); end > 0; end = path.indexOf('/', end + 1))
      if (files.has(path.slice(0, end))) return true;
  return false;
}

function gitsClash(ours: Changes, theirs: Changes): boolean {
  const dropsObjects = (changes: Changes) => changes.some(([path, bytes]) => isObject(path) && !bytes);
  const addsObjects = (changes: Changes) => changes.some(([path, bytes]) => isObject(path) && bytes);
  if ((dropsObjects(ours) && addsObjects(theirs)) || (dropsObjects(theirs) && addsObjects(ours))) return true;
  if (!movesGit(ours) || !movesGit(theirs)) return false;
  const [ourMoves, theirMoves] = [ours.filter(isMove), new Map(theirs.filter(isMove))];
  const isAlike = ([path, bytes]: Changes[number]) =>
    theirMoves.has(path) && isSame(bytes, theirMoves.get(path));
  return ourMoves.length !== theirMoves.size || !ourMoves.every(isAlike);
}

/**
 * Puts our changes since `base` onto the server's files. Where both changed the same lines, theirs stays and ours is put
 * beside it with a note. Gives nothing if the two cannot be one project, as when both have made commits.
 */
export function merge(base: Files, ours: Files, theirs: Files): Files | undefined {
  const changes = changesBetween(base, ours);
  if (changes.length === 0) return theirs;
  if (gitsClash(changes, changesBetween(base, theirs))) return undefined;
  const hasMoved = movesGit(changes);
  const merged = changes.flatMap(([path, our]): Changes => {
    const [old, their] = [base.get(path), theirs.get(path)];
    if (isSame(their, our)) return [];
    if (isSame(their, old)) return [[path, our]];
    if (path.startsWith('.git/') || isNote(path)) return hasMoved ? [[path, our]] : [];
    // An edit outlasts a deletion.
    if (!our || !their) return [[path, our ?? their]];
    const lines = mergeLines(our, old, their);
    if (lines) return [[path, isSame(lines, our) ? our : lines]];
    const copy = copyOf(path, (one) => ours.has(one) || theirs.has(one));
    return [[copy, our], noteFile({ about: 'file', path, copy })];
  });
  const files = withChanges(theirs, merged);
  return hasFileAsFolder(files) ? undefined : files;
}
