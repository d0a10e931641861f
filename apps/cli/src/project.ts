// The teacher's own kinds, checks and starters: from a class folder, or as the server last told them.

import type { CheckSettings } from '@manyhands/checker';
import { messageOf, withoutIsolates } from '@manyhands/languages';
import { rolesOf } from '@manyhands/package-format';
import type { Starter } from '@manyhands/scaffold';
import { language } from './language.ts';
import type { Known } from './points/known.ts';

export type Levels = { levels: readonly { kinds: readonly string[] }[] };

export const kindsIn = (course?: Levels): string[] => course?.levels.flatMap(({ kinds }) => kinds) ?? [];

/** With no class, the kit's games are the project. */
export const makesGames = (course?: Levels): boolean =>
  !course ||
  kindsIn(course)
    .flatMap(rolesOf)
    .some((role) => role !== 'art' && role !== 'tutorial');

export async function starterFor(
  kind: string,
  known?: Known,
  classFolder?: string,
): Promise<Starter | undefined> {
  if (classFolder !== undefined)
    return (await import('@manyhands/course/folder')).readStarter(classFolder, kind);
  const files = Object.entries(known?.starters ?? {}).find(([one]) => one === kind)?.[1];
  return (
    files && new Map(Object.entries(files).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]))
  );
}

/** The public checks. A fault in one is told, and its last good copy holds, as it does on the server. */
export async function projectFor(
  course: Levels | undefined,
  known?: Known,
  classFolder?: string,
): Promise<Pick<CheckSettings, 'kinds' | 'checks'>> {
  const kinds = kindsIn(course);
  if (classFolder === undefined) return { kinds, checks: known?.checks };
  const { standingChecks } = await import('@manyhands/class-server/project');
  const { checks, faults } = await standingChecks(classFolder, kinds);
  for (const fault of faults) console.error(withoutIsolates(messageOf(fault, language)));
  return { kinds, checks: checks.filter(({ isPrivate }) => !isPrivate) };
}
