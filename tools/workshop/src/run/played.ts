import { isKit, rolesOf } from '@manyhands/package-format';
import type { Played } from '@manyhands/scaffold';
import { termsOf } from '../check/check.ts';
import type { Classroom, Outlook } from '../classroom.ts';
import { type Files, manifestOf } from '../files.ts';
import { toolsOn } from '../tools/tools.ts';

/** No change waits for the server: a contract that is announced now counts from the change after the next look. */
const LOOK_EVERY_MS = 30_000;

const heard = new WeakMap<Classroom, { at: number; outlook: Promise<Outlook | undefined> }>();

function lastOutlook(classroom: Classroom): Promise<Outlook | undefined> {
  const last = heard.get(classroom);
  if (last && Date.now() - last.at < LOOK_EVERY_MS) return last.outlook;
  const outlook = classroom.outlook().catch(() => undefined);
  const now = { at: Date.now(), outlook: last?.outlook ?? outlook };
  heard.set(classroom, now);
  void outlook.then(() => Object.assign(now, { outlook }));
  return now.outlook;
}

type Kept = Map<string, Promise<Played['contract'] | undefined>>;

/** To learn what an engine keeps takes a whole check, so a preview asks once for each version of one. */
const keptInPreviews: Kept = new Map();

/** The class's contract as it is now, and the one that each classmate's engine keeps. Nothing if none was announced. */
export const playedBy = async (files: Files, classroom: Classroom): Promise<Played | undefined> =>
  playedUnder(await classroom.outlook(), files, new Map());

/** The same from what was last heard, for a preview. */
export const playedLately = async (files: Files, classroom: Classroom): Promise<Played | undefined> =>
  playedUnder(await lastOutlook(classroom), files, keptInPreviews);

async function playedUnder(outlook: Outlook | undefined, files: Files, kept: Kept) {
  const manifest = manifestOf(files);
  if (!outlook) return undefined;
  const { contracts, later } = termsOf(outlook, manifest);
  const last = contracts.at(-1);
  if (!last) return undefined;

  const engines: Record<string, Played['contract']> = {};
  for (const name of Object.keys({ ...manifest?.dependencies }).filter((one) => !isKit(one))) {
    const bytes = files.get(`node_modules/${name}/package.json`);
    const its = bytes && manifestOf(new Map([['package.json', bytes]]));
    if (!its || !rolesOf(its.manyhands?.kind).includes('engine')) continue;
    const key = JSON.stringify([name, its.version, contracts, later]);
    const asked = kept.get(key) ?? toolsOn(files).run('keptContract', { name, contracts, later });
    kept.set(key, asked);
    asked.catch(() => kept.delete(key));
    const found = await asked;
    if (found) engines[name] = found;
  }
  return { contract: { options: last.options, require: last.require }, engines };
}
