import { rolesOf } from '../../uses/roles.ts';
import type { Change } from './changes.ts';
import type { Commit, Repository } from './repository.ts';

/** A member whose commits bring fewer lines than this has done next to nothing in git. A picture or a sound is as much. */
export const ENOUGH_LINES = 5;

const MAX_READ_BYTES = 200_000;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|(?<![:"'])\/\/.*/g;
const WORD = /[\p{L}\p{N}_$]+/gu;
const PROSE = /(^|\/)readme[^/]*$|\.(mdx?|markdown|txt)$/i;

/** The lines that say something, without their comments, spaces and punctuation. A paragraph is several. */
const linesOf = (body?: Buffer): string[] =>
  `${body ?? ''}`
    .replace(COMMENT, '')
    .split('\n')
    .flatMap(
      (line) =>
        line
          .match(WORD)
          ?.join(' ')
          .match(/(?:\S+ ?){1,15}/g) ?? [],
    );

const wordsIn = (lines: string[]) => lines.flatMap((line) => line.trim().split(' '));

/** A history that is handed in has no old contents, so each of its commits carries its measure. */
export const effortHeader = (lines: number): string => `new-lines ${lines}`;

/**
 * How many lines of work some changes of a commit bring, up to what is enough. Moving, renaming and reformatting bring
 * next to none, and prose is work only in a tutorial. What cannot be read is taken to be enough.
 */
export function effortOf(
  repository: Repository,
  { header }: Commit,
  changes: Change[],
  isTutorial: boolean,
): number {
  const carried = /^new-lines (\d+)$/m.exec(header)?.[1];
  if (carried) return Number(carried);
  const roles = rolesOf(changes, '\0');
  const isWork = ({ path }: Change) =>
    /^(source|test)$/.test(roles.get(path) ?? '') && (isTutorial || !PROSE.test(path));
  const old = new Set(changes.map(({ was }) => was));
  const [before, after]: [string[][], string[][]] = [[], []];
  for (const { path, was, is } of changes.filter(isWork)) {
    const [from, to] = [was, is].map((id) => (id ? repository.find(id)?.body : undefined));
    const isUnread = !to || to.length > MAX_READ_BYTES || to.includes(0) || (!was && /\.svg$/i.test(path));
    if (is && isUnread && !old.has(is)) return ENOUGH_LINES;
    if (from && from.length <= MAX_READ_BYTES) before.push(linesOf(from));
    if (!isUnread) after.push(linesOf(to));
  }
  const [had, has] = [before.flat(), after.flat()];
  const [hadWords, hasWords] = [wordsIn(had), wordsIn(has)];
  const countNew = (now: string[], then: string[]) => new Set([...then, ...now]).size - new Set(then).size;
  const growth = Math.max(0, hasWords.length - hadWords.length);
  return Math.min(ENOUGH_LINES, countNew(has, had), countNew(hasWords, hadWords) + growth);
}
