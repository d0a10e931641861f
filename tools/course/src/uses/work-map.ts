import { posix } from 'node:path';
import type { OwnWork, WorkMap } from '../model.ts';
import { markOf, sayingsOf } from '../read/git/lines.ts';
import { isOwnArt } from './own-work.ts';
import { isOtherLanguage, isPicture, isSound, type Source } from './sources.ts';
import { isPage, lineFinder } from './tokens.ts';

const LONGEST_FILE = 200_000;

/** By its number, whether a line has something that is neither starter code nor idle. */
function workingLines({ text = '', print, given, statements, idle, medium }: Source): Map<number, boolean> {
  const lineAt = lineFinder(text);
  const lines = new Map<number, boolean>();
  for (let clause = 0, statement = 0; clause < print.length; clause++) {
    const [from = 0, to = 0] = [print.from[clause], print.to[clause]];
    while ((statements[statement + 1] ?? Infinity) <= from) statement++;
    // A test is not searched for idle code.
    const isIdle =
      idle?.has(statements[statement] ?? -1) || (medium === 'code' && text.startsWith('console.', from));
    for (let line = lineAt(from); line <= lineAt(to - 1); line++)
      lines.set(line, lines.get(line) || !(given?.[clause] || isIdle));
  }
  return lines;
}

/**
 * Which lines and files of a version are work that counts, so that a partner's commits can be held against them.
 * `written` are the files that are not all starter code.
 */
export function mapWork(
  kind: string,
  all: Source[],
  written: Source[],
  own: OwnWork,
  buildOnly: boolean,
): WorkMap {
  const [kept, counted] = [new Set(written), new Map(own.files.map((file) => [file.path, file]))];
  const plays = (ending: string) => all.some(({ loaded, text }) => loaded && text?.includes(ending));
  function counts(source: Source): boolean {
    const { path, role, loaded, imports, illustration } = source;
    if (!kept.has(source)) return false;
    const isArt = isPicture(path) || isSound(path);
    if (isArt && kind === 'art') return counted.has(path) && !counted.get(path)?.idle;
    if (isArt) return isOwnArt(source) && (isSound(path) ? plays(posix.extname(path)) : !illustration);
    if (role === 'test')
      return imports.some(({ form, specifier }) => form === 'module' && /^[.@]/.test(specifier));
    return loaded || buildOnly || kind === 'tutorial' || isOtherLanguage(path);
  }

  const map: WorkMap = { working: [], idle: [], whole: [], spare: [] };
  for (const source of all.filter(({ role }) => role === 'source' || role === 'test')) {
    const { path, text, medium } = source;
    const isWork = counts(source);
    const hasLines = text !== undefined && medium !== 'art' && text.length <= LONGEST_FILE;
    if (!isWork || !hasLines) map[isWork ? 'whole' : 'spare'].push(path);
    if (!hasLines) continue;
    const lines = isWork ? workingLines(source) : undefined;
    // Markup and a lesson's code have no clauses, and an import is no work.
    const isText = isWork && (medium !== 'code' || isPage(path));
    sayingsOf(text).forEach((sayings, at) => {
      for (const saying of sayings)
        map[(lines?.get(at + 1) ?? isText) ? 'working' : 'idle'].push(markOf(saying));
    });
  }
  return map;
}
