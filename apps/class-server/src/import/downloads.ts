// A student can make a zip that looks like a course site's, with any time in it. So looks alone decide nothing.
import { hash } from 'node:crypto';
import { parse } from 'node:path';
import { Refusal } from '../errors.ts';
import type { HandIn } from './examine.ts';
import { receive, type Store } from './receive.ts';
import type { Sender } from './senders.ts';

/** A file that looks like a course site's download, and would give its hand-ins their times. */
export interface Download {
  /** Its place among the files that were given. */
  index: number;
  file: string;
  site: Sender['site'];
  /** As it names them. */
  senders: string[];
}

/** Whether the teacher got the files from the course site: one answer for all, or one for each. */
export type FromSite = boolean | ((download: Download) => boolean | Promise<boolean>);

/** A student could add a classmate's package as the class offers it, or one that is refused, and leave no trace. */
async function isWitness(room: Store, handIn: HandIn, batch: HandIn[], now: number): Promise<boolean> {
  return receive(room, handIn, { batch, now, dryRun: true }).then(
    ({ outcome }) => outcome === 'imported',
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}

async function speaksForSeveralTeams(room: Store, handIns: HandIn[], batch: HandIn[], now: number) {
  const teams = new Set<string>();
  for (const handIn of handIns) {
    const { team } = handIn.owner;
    if (!teams.has(team) && (await room.shelf.inTurn(() => isWitness(room, handIn, batch, now))))
      teams.add(team);
    if (teams.size > 1) return true;
  }
  return false;
}

/** Each import of a zip has its own, so that the answer for one never covers another of that name. */
function idOf({ index, file }: Pick<Download, 'index' | 'file'>, now: number): string {
  const words = parse(file)
    .name.toLowerCase()
    .match(/[a-z\d]+/g) ?? ['zip'];
  return `${words.join('-').slice(0, 24)}-${hash('sha1', `${now} ${index}`).slice(0, 8)}`;
}

/** Whether the teacher's own time would put it in the window anyway. */
function isVouchedFor(room: Store, { otherwise, level, owner }: HandIn): boolean {
  return otherwise.by === 'teacher' && otherwise.time <= room.setup().windowOf(level, owner.team).closes;
}

/**
 * Takes its time from each hand-in whose download is not the course site's. With nobody to say so, a download with the
 * new work of several teams is most likely the site's. Its hand-ins keep their times, and are marked for scoring to ask.
 */
export async function doubtDownloads(room: Store, batch: HandIn[], now: number, fromSite?: FromSite) {
  const sources = new Set(batch.flatMap(({ found }) => (found.sender && found.source) || []));
  for (const source of sources) {
    const handIns = batch.filter(({ found }) => found.sender && found.source === source);
    // A worksheet speaks for the download that it is given with. Among several, one may only borrow its numbers.
    const atStake = handIns.filter(
      ({ by, time, otherwise }) => time !== otherwise.time && (by === 'site' || sources.size > 1),
    );
    const site = atStake[0]?.found.sender?.site;
    if (!site) continue;
    const senders = [...new Set(handIns.map(({ found }) => found.sender?.name ?? ''))];
    const answer = typeof fromSite === 'function' ? await fromSite({ ...source, site, senders }) : fromSite;
    if (answer) continue;
    const isTrusted = answer === undefined && (await speaksForSeveralTeams(room, handIns, batch, now));
    for (const handIn of atStake) {
      if (!isTrusted) Object.assign(handIn, handIn.otherwise, { isDoubted: true });
      else if (!isVouchedFor(room, handIn)) handIn.zip = idOf(source, now);
    }
  }
}
