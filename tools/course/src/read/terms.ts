// What a class asks of one package. The server and the command must agree on it.
import { scopeOf } from '@manyhands/package-format';
import type { Answer, Course, Ruling } from '../model.ts';
import type { AnnouncedContract } from './announcements.ts';
import type { ClassSetup } from './setup.ts';

/** What the teacher has said of the functions and topics that students asked for, in the order written. */
export const answersOf = ({ rulings }: { rulings: Ruling[] }): Answer[] =>
  rulings.flatMap((ruling) => {
    if (!('what' in ruling)) return [];
    const { line: _, ...answer } = ruling;
    return answer;
  });

/** Without its roster, a class's levels are taken to have the team's extensions in them, as the server tells them. */
type Windows = ClassSetup | { course?: Pick<Course, 'levels'> };

/** Parts the contracts in force into those from before a package's level closed for its team, and the later ones. */
export function contractsFor(
  windows: Windows,
  all: AnnouncedContract[],
  { name, kind = '' }: { name: string; kind?: string },
): Record<'contracts' | 'later', AnnouncedContract[]> {
  const level = windows.course?.levels.find(({ kinds }) => kinds.includes(kind));
  let closes = level?.closes ?? Infinity;
  if (level && 'windowOf' in windows) {
    const owner = windows.students.find(({ id, team }) => [id, team].includes(scopeOf(name)));
    closes = windows.windowOf(level, owner?.team).closes;
  }
  // A level that closes at 24:00 is over when the next day's announcement comes.
  return {
    contracts: all.filter(({ since }) => since < closes),
    later: all.filter(({ since }) => since >= closes),
  };
}
