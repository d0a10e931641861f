import { type Bundled, bundlePackage } from '@manyhands/checker/bundle';
import { BOT_FILE, type Player, runJobs, type Searched, type Shared } from './jobs.ts';
import { namesakeFor, type Submission, type Submissions } from './submissions.ts';
import type { LeftOut } from './types.ts';

type Locate = Extract<Bundled, { ok: true }>['locate'];

export interface Entrant {
  readonly player: Player;
  readonly version?: string;
  readonly team?: string;
  readonly locate?: Locate;
}

/** More from one package would crowd the table. */
const MOST_BOTS = 3;

const at = ({ file, line }: ReturnType<Locate> = {}) => (file ? ` (${file}${line ? `:${line}` : ''})` : '');

export const withPlace = (reason: string, locate: Locate | undefined, trace: Parameters<Locate>[1]) =>
  reason + at(locate?.(BOT_FILE, trace));

/** The class's bots for one game, in the order of their names, and the bot packages that cannot play it. */
export async function findEntrants(
  laidOut: Submissions,
  id: string,
  game: Shared['game'],
  patienceMs?: number,
) {
  const { submissions, dependencies } = laidOut;
  const leftOut: LeftOut[] = [];
  const ready: (Submission & { code: string; locate: Locate })[] = [];
  for (const submission of submissions.filter(({ kind }) => kind === 'bot')) {
    const namesake = typeof game !== 'string' && (await namesakeFor(laidOut, submission.name, game));
    if (namesake) {
      leftOut.push({ name: submission.name, reason: `is for the ${id} of ${namesake}` });
      continue;
    }
    const bundled = await bundlePackage(dependencies[submission.name] as string, { dependencies });
    if (bundled.ok) ready.push({ ...submission, ...bundled });
    else
      leftOut.push({
        name: submission.name,
        reason: `${bundled.problems[0]?.message}${at(bundled.problems[0])}`,
      });
  }

  const entrants: Entrant[] = [];
  const searches = ready.map(({ code }) => ({ code }));
  await runJobs<Searched>(
    { game, players: [] },
    searches,
    { workers: 1, patienceMs },
    ({ addresses, failure }, index) => {
      const { name, version, team, code, locate } = ready[index] as (typeof ready)[number];
      if (failure) leftOut.push({ name, reason: withPlace(failure.reason, locate, failure.trace) });
      else if (addresses.length === 0) leftOut.push({ name, reason: `exports no bot for ${id}` });
      for (const [place, address] of addresses.entries()) {
        const [entry, exported] = address;
        const own = addresses.length > 1 ? `${name}${entry.slice(1)} ${exported}`.slice(0, 100) : name;
        if (place < MOST_BOTS) entrants.push({ player: { name: own, code, address }, version, team, locate });
        else if (place === MOST_BOTS)
          leftOut.push({ name: own, reason: `a package may enter only ${MOST_BOTS} bots` });
      }
    },
  );
  return { entrants, leftOut };
}
