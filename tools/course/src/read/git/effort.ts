import { rolesOf } from '../../uses/roles.ts';
import type { Change } from './changes.ts';
import { authorOf } from './people.ts';
import type { Commit, Repository } from './repository.ts';

/** A member whose commits bring fewer lines than this has done next to nothing in git. A picture or a sound is as much. */
export const ENOUGH_LINES = 5;

const MAX_READ_BYTES = 200_000;
/** Measuring stops well short of the limit at which a history is refused. */
const MAX_MEASURED_BYTES = 100_000_000;
const MEDIA = /\.(a?png|jpe?g|gif|webp|avif|wav|mp[34]|og[ga]|m4a|flac|webm)$/i;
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

export interface Effort {
  /** How many lines of work a commit brings, up to what is enough. */
  lines: number;
  /** The files that may hold them. */
  paths: string[];
}

const countNew = (now: string[], then: string[]) => new Set([...then, ...now]).size - new Set(then).size;

/**
 * Measures the commits of one history, which must be given oldest first. Moving, renaming, reformatting and bringing back
 * what the history has had are next to no work, and prose is work only in a tutorial. What cannot be read is taken to be
 * enough. A measure is final only after the last commit, since lines that their author takes out again do not count.
 */
export function effortMeter(repository: Repository, isTutorial: boolean) {
  const contents = new Set<string>();
  /** The commit that first had each line. */
  const origins = new Map<string, { author?: string; effort: Effort; most: number; left: number }>();
  const takenOut = new Set<string>();
  let measured = 0;

  function read(id: string): Buffer | undefined {
    try {
      const body = measured < MAX_MEASURED_BYTES ? repository.find(id)?.body : undefined;
      measured += body?.length ?? 0;
      return body;
    } catch {
      // One file that is too large or damaged must not cost a pair its git points.
      return undefined;
    }
  }

  function setOut(line: string, isOut: boolean): void {
    const origin = origins.get(line);
    if (!origin || takenOut.has(line) === isOut) return;
    takenOut[isOut ? 'add' : 'delete'](line);
    origin.left += isOut ? -1 : 1;
    origin.effort.lines = Math.min(origin.most, origin.left);
  }

  return function measure(commit: Commit, changes: Change[]): Effort {
    const roles = rolesOf(changes, '\0');
    const work = changes.filter(
      ({ path }) => /^(source|test)$/.test(roles.get(path) ?? '') && (isTutorial || !PROSE.test(path)),
    );
    const effort = { lines: 0, paths: work.flatMap(({ path, is }) => (is ? path : [])) };
    const carried = /^new-lines (\d+)$/m.exec(commit.header)?.[1];
    if (carried) return { ...effort, lines: Number(carried) };

    for (const { was } of changes) if (was) contents.add(was);
    const [before, after]: [string[][], string[][]] = [[], []];
    let hasUnread = false;
    for (const { path, was, is } of work) {
      const [from, to] = [was, is].map((id) => (id && !MEDIA.test(path) ? read(id) : undefined));
      const isUnread = !to || to.length > MAX_READ_BYTES || to.includes(0);
      const isPicture = isUnread || (!was && /\.svg$/i.test(path));
      if (is && isPicture && !contents.has(is)) hasUnread = true;
      if (from && from.length <= MAX_READ_BYTES && !from.includes(0)) before.push(linesOf(from));
      if (!isUnread) after.push(linesOf(to));
    }
    for (const { is } of changes) if (is) contents.add(is);

    const [had, has] = [new Set(before.flat()), new Set(after.flat())];
    const [hadWords, hasWords] = [wordsIn(before.flat()), wordsIn(after.flat())];
    const fresh = [...has].filter((line) => !had.has(line) && !origins.has(line));
    const growth = Math.max(0, hasWords.length - hadWords.length);
    const lines = Math.min(ENOUGH_LINES, fresh.length, countNew(hasWords, hadWords) + growth);
    effort.lines = hasUnread ? ENOUGH_LINES : lines;

    const author = authorOf(commit)[0]?.email;
    // A line that gives way to another was only changed.
    const gone = [...had].filter((line) => !has.has(line)).slice(countNew([...has], [...had]));
    for (const line of gone) if (origins.get(line)?.author === author) setOut(line, true);
    for (const line of has) setOut(line, false);
    const origin = { author, effort, most: effort.lines, left: hasUnread ? Infinity : fresh.length };
    for (const line of fresh) origins.set(line, origin);
    return effort;
  };
}
