import { readFileSync } from 'node:fs';
import {
  type AnnouncedContract,
  type Announcement,
  type Answer,
  type ClassSetup,
  type Course,
  contractsUntil,
  lastGoodContract,
  standingAnnouncements,
} from '@manyhands/course/folder';
import type { Wording } from '@manyhands/languages';
import { isKit, rolesOf, scopeOf } from '@manyhands/package-format';
import { phrase } from './phrase.ts';
import type { Release } from './shelf/release.ts';
import { dataFolder, recordText, writeRecord } from './storage.ts';

type Setup = ClassSetup & { announcements: Announcement[]; teams: Map<string, string> };

function keepContract(folder: string, announcements: Announcement[]): void {
  const record = { announcements: announcements.filter(({ change }) => change) };
  const file = lastGoodContract(folder);
  try {
    dataFolder(folder, 'last-good');
    if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== recordText(record))
      writeRecord(file, record);
  } catch {
    // The class runs without a spare copy.
  }
}

/** The announcements that the class goes by. It keeps a copy of the contract whenever that has no fault. */
export function followAnnouncements(folder: string, course: Course, faults: Wording[]): Announcement[] {
  const { announcements, isContractSound } = standingAnnouncements(folder, course, (error, isOfContract) =>
    faults.push([error, ' ', phrase(isOfContract ? 'log.last-contract' : 'log.not-shown')]),
  );
  if (isContractSound) keepContract(folder, announcements);
  return announcements;
}

/** The contracts until a package's level closed for its team, or until now. Art, tutorials and the kit's packages are under none. */
export function contractsOf(
  setup: Setup,
  { name, kind = '' }: Pick<Release, 'name' | 'kind'>,
): AnnouncedContract[] {
  if (isKit(name) || rolesOf(kind).some((role) => role === 'art' || role === 'tutorial')) return [];
  const level = setup.course.levels.find(({ kinds }) => kinds.includes(kind));
  const closes = level ? setup.windowOf(level, setup.teams.get(scopeOf(name))).closes : Infinity;
  // A level that closes at 24:00 is over when the next day's announcement comes.
  return contractsUntil(setup.announcements, Math.min(Date.now(), closes - 1));
}

/** Those that came into force after an engine's level closed. A late fix may follow them. */
export const laterContractsOf = (
  setup: Setup,
  release: Pick<Release, 'name' | 'kind'>,
): AnnouncedContract[] =>
  !isKit(release.name) && rolesOf(release.kind).includes('engine')
    ? contractsUntil(setup.announcements, Date.now()).slice(contractsOf(setup, release).length)
    : [];

/** A course of the teacher's own may have no duel. */
export const hasEngines = ({ levels }: Course): boolean =>
  levels.some(({ kinds }) => kinds.some((kind) => rolesOf(kind).includes('engine')));

/** What the teacher has said of the functions and topics that students asked for, in the order written. */
export const answersOf = ({ rulings }: ClassSetup): Answer[] =>
  rulings.flatMap((ruling) => {
    if (!('what' in ruling)) return [];
    const { line: _, ...answer } = ruling;
    return answer;
  });
