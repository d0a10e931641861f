import type { Effort } from '../../model.ts';
import { isScript, rolesOf } from '../../uses/roles.ts';
import type { Change } from './changes.ts';
import { markOf, sayingsOf } from './lines.ts';
import { authorOf } from './people.ts';
import type { Commit, Repository } from './repository.ts';

/** A member whose commits bring fewer lines than this has done next to nothing in git. A picture or a sound is as much. */
export const ENOUGH_LINES = 5;

const MAX_READ_BYTES = 200_000;
/** Measuring stops well short of the limit at which a history is refused. */
const MAX_MEASURED_BYTES = 100_000_000;
const MEDIA = /\.(a?png|jpe?g|gif|webp|avif|wav|mp[34]|og[ga]|m4a|flac|webm)$/i;
const PROSE = /(^|\/)readme[^/]*$|\.(mdx?|markdown|txt)$/i;

const wordsIn = (lines: string[]) => lines.flatMap((line) => line.trim().split(' '));

/** A commit is judged by this many of its lines at most. */
const MAX_MARKS = 2000;

/** A history that is handed in has no old contents, so each of its commits carries its measure. */
export const effortHeader = ({ lines = 0, added = 0, kept }: Partial<Effort> = {}): string =>
  `new-lines ${lines}\n${['kept-lines', added, ...[...(kept ?? [])].map((mark) => mark.toString(36))].join(' ')}`;

function carriedBy({ header }: Commit): Omit<Effort, 'paths'> | undefined {
  const lines = /^new-lines (\d+)$/m.exec(header)?.[1];
  if (!lines) return;
  const [added, ...marks] = /^kept-lines (\d[\da-z ]*)$/m.exec(header)?.[1]?.split(' ', MAX_MARKS + 1) ?? [];
  const kept = new Set(marks.map((mark) => Number.parseInt(mark, 36)));
  return { lines: Number(lines), ...(added && { added: Number.parseInt(added, 10), kept }) };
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
    const effort: Effort = { lines: 0, paths: work.flatMap(({ path, is }) => (is ? path : [])) };
    const carried = carriedBy(commit);
    if (carried) return { ...effort, ...carried };

    for (const { was } of changes) if (was) contents.add(was);
    const [before, after]: [string[][], string[][]] = [[], []];
    let hasUnread = false;
    for (const { path, was, is } of work) {
      const [from, to] = [was, is].map((id) => (id && !MEDIA.test(path) ? read(id) : undefined));
      const isUnread = !to || to.length > MAX_READ_BYTES || to.includes(0);
      const isPicture = isUnread || (!was && /\.svg$/i.test(path));
      if (is && isPicture && !contents.has(is)) hasUnread = true;
      if (from && from.length <= MAX_READ_BYTES && !from.includes(0))
        before.push(sayingsOf(`${from}`).flat());
      if (!isUnread) after.push(sayingsOf(`${to}`).flat());
    }
    for (const { is } of changes) if (is) contents.add(is);

    const [had, has] = [new Set(before.flat()), new Set(after.flat())];
    const [hadWords, hasWords] = [wordsIn(before.flat()), wordsIn(after.flat())];
    const fresh = [...has].filter((line) => !had.has(line) && !origins.has(line));
    const growth = Math.max(0, hasWords.length - hadWords.length);
    // A drawing or a map is made of numbers, but code says the same with other ones.
    const isCode = work.some(({ path }) => isScript(path));
    const named = isCode ? hasWords.filter((word) => !/^\d/.test(word)) : hasWords;
    const lines = Math.min(ENOUGH_LINES, fresh.length, countNew(named, hadWords) + growth);
    effort.lines = hasUnread ? ENOUGH_LINES : lines;

    const author = authorOf(commit)[0]?.email;
    // A line that gives way to another was only changed.
    const gone = [...had].filter((line) => !has.has(line)).slice(countNew([...has], [...had]));
    for (const line of gone) if (origins.get(line)?.author === author) setOut(line, true);
    for (const line of had) if (!has.has(line)) origins.get(line)?.effort.kept?.delete(markOf(line));
    for (const line of has) setOut(line, false);
    Object.assign(effort, { added: fresh.length, kept: new Set() });
    const origin = { author, effort, most: effort.lines, left: hasUnread ? Infinity : fresh.length };
    for (const line of fresh) origins.set(line, origin);
    for (const line of has) {
      const kept = origins.get(line)?.effort.kept;
      if (kept && kept.size < MAX_MARKS) kept.add(markOf(line));
    }
    return effort;
  };
}
