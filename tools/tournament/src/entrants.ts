import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Bundled, bundlePackage } from '@manyhands/checker/bundle';
import { listSubmissions } from '@manyhands/course/folder';
import { BOT_FILE, type Player, runJobs, type Searched } from './jobs.ts';
import type { LeftOut, TournamentSettings } from './types.ts';

type Locate = Extract<Bundled, { ok: true }>['locate'];
type Submission = Awaited<ReturnType<typeof listSubmissions>>[number];

export interface Entrant {
  readonly player: Player;
  readonly version?: string;
  readonly team?: string;
  readonly locate?: Locate;
}

/** More from one package would crowd the table. */
const MOST_BOTS = 3;
const CODE = /\.([cm]?[jt]sx?|json)$/;

const at = ({ file, line }: ReturnType<Locate> = {}) => (file ? ` (${file}${line ? `:${line}` : ''})` : '');

export const withPlace = (reason: string, locate: Locate | undefined, trace: Parameters<Locate>[1]) =>
  reason + at(locate?.(BOT_FILE, trace));

/** Bots may import classmates' packages, so the code of all that can be imported is laid out. */
function layOut(submissions: readonly Submission[], temporary: string): Record<string, string> {
  const folders = submissions.map(({ name, files }, index) => {
    const folder = join(temporary, `${index}`);
    for (const { path, read } of files.filter((file) => CODE.test(file.path))) {
      try {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), read());
      } catch {
        // A name that this system does not allow. If the file matters, bundling says that it is missing.
      }
    }
    return [name, folder];
  });
  return Object.fromEntries(folders);
}

/** The class's bots for one game, in the order of their names, and the bot packages that cannot play it. */
export async function findEntrants(
  folder: string,
  id: string,
  { game, encoding, patienceMs }: TournamentSettings,
) {
  const submissions = (await listSubmissions(folder, { encoding })).filter(
    ({ kind }) => kind === 'bot' || kind === 'game',
  );
  submissions.sort((a, b) => (a.name < b.name ? -1 : 1));
  const leftOut: LeftOut[] = [];
  const ready: (Submission & { code: string; locate: Locate })[] = [];
  const temporary = mkdtempSync(join(tmpdir(), 'manyhands-tournament-'));
  try {
    const dependencies = layOut(submissions, temporary);
    for (const submission of submissions.filter(({ kind }) => kind === 'bot')) {
      const bundled = await bundlePackage(dependencies[submission.name] as string, { dependencies });
      if (bundled.ok) ready.push({ ...submission, ...bundled });
      else
        leftOut.push({
          name: submission.name,
          reason: `${bundled.problems[0]?.message}${at(bundled.problems[0])}`,
        });
    }
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }

  const entrants: Entrant[] = [];
  const searches = ready.map(({ code }) => ({ code }));
  await runJobs<Searched>(
    { game: `${game}`, players: [] },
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
