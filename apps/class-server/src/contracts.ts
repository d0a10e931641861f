import { readFileSync } from 'node:fs';
import {
  type AnnouncedContract,
  type Announcement,
  type ClassSetup,
  type Course,
  contractsFor,
  contractsUntil,
  lastGoodContract,
  standingAnnouncements,
} from '@manyhands/course/folder';
import type { Wording } from '@manyhands/languages';
import { isKit, rolesOf } from '@manyhands/package-format';
import { phrase } from './phrase.ts';
import type { Release } from './shelf/release.ts';
import { dataFolder, recordText, writeRecord } from './storage.ts';

type Setup = ClassSetup & { announcements: Announcement[] };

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

type Package = Pick<Release, 'name' | 'kind'>;

const around = (setup: Setup, release: Package) =>
  contractsFor(setup, contractsUntil(setup.announcements, Date.now()), release);

/** The contracts until a package's level closed for its team, or until now. Art, tutorials and the kit's packages are under none. */
export const contractsOf = (setup: Setup, release: Package): AnnouncedContract[] =>
  isKit(release.name) || rolesOf(release.kind).some((role) => role === 'art' || role === 'tutorial')
    ? []
    : around(setup, release).contracts;

/** Those that came into force after an engine's level closed. A late fix may follow them. */
export const laterContractsOf = (setup: Setup, release: Package): AnnouncedContract[] =>
  !isKit(release.name) && rolesOf(release.kind).includes('engine') ? around(setup, release).later : [];

/** A course of the teacher's own may have no duel. */
export const hasEngines = ({ levels }: Course): boolean =>
  levels.some(({ kinds }) => kinds.some((kind) => rolesOf(kind).includes('engine')));
