import { hash } from 'node:crypto';
import { join } from 'node:path';
import { prepareChecks, type TeachersCheck, wordingOf } from '@manyhands/checker';
import type { Course } from '@manyhands/course/folder';
import { kindsOf, readCheckFiles, readStarter, stampOfProject } from '@manyhands/course/folder';
import { placed, type Wording } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import { reasonOf } from './errors.ts';
import { phrase } from './phrase.ts';
import type { Release } from './shelf/release.ts';
import { dataFolder, readRecord, writeRecord } from './storage.ts';

/** The teacher's checks and starters, as the class goes by them. */
export interface Project {
  kinds: string[];
  checks: TeachersCheck[];
  /** By kind, and then in base64 by path. */
  starters: Record<string, Record<string, string>>;
  /** By kind. Each changes when the kind's checks do. */
  stamps: Map<string, string>;
  /** What the teacher should fix. */
  faults: Wording[];
}

const LAST_GOOD = 'checks.json';

function lastGoodChecks(folder: string): TeachersCheck[] {
  const isWhole = ({ checks }: { checks?: TeachersCheck[] }) =>
    Array.isArray(checks) && checks.every((check) => typeof check?.files?.[check.path] === 'string');
  try {
    return readRecord(join(folder, 'server', 'last-good', LAST_GOOD), isWhole)?.checks ?? [];
  } catch {
    return [];
  }
}

/** The checks of a class folder. In place of one that does not load comes its last good copy, if there is one. */
export async function standingChecks(folder: string, kinds: string[], earlier = lastGoodChecks(folder)) {
  try {
    const { checks, faults } = await prepareChecks(readCheckFiles(folder), { kinds });
    const kept = earlier.filter(({ path }) => faults.some((fault) => fault.path === path));
    return {
      checks: [...checks, ...kept].sort((a, b) => +a.isPrivate - +b.isPrivate || (a.path < b.path ? -1 : 1)),
      faults: faults.map((fault): Wording => {
        const isKept = kept.some(({ path }) => path === fault.path);
        return [placed(wordingOf(fault), fault), ' ', phrase(isKept ? 'log.last-checks' : 'log.left-out')];
      }),
    };
  } catch (error) {
    return { checks: earlier, faults: [[reasonOf(error), ' ', phrase('log.last-checks')]] };
  }
}

function keepChecks(folder: string, checks: TeachersCheck[]): void {
  try {
    if (JSON.stringify(checks) !== JSON.stringify(lastGoodChecks(folder)))
      writeRecord(join(dataFolder(folder, 'last-good'), LAST_GOOD), { checks });
  } catch {
    // The class runs without a spare copy.
  }
}

async function readProject(folder: string, kinds: string[], earlier?: Project): Promise<Project> {
  const { checks, faults } = await standingChecks(folder, kinds, earlier?.checks);
  keepChecks(folder, checks);
  const starters: Project['starters'] = {};
  for (const kind of kinds) {
    try {
      const files = [...(readStarter(folder, kind) ?? [])].map(([path, bytes]) => [
        path,
        bytes.toString('base64'),
      ]);
      if (files.length > 0) starters[kind] = Object.fromEntries(files);
    } catch (error) {
      faults.push(phrase('log.as-before', { reason: reasonOf(error) }));
      if (earlier?.starters[kind]) starters[kind] = earlier.starters[kind];
    }
  }
  const stampOf = (kind: string) =>
    hash('sha1', JSON.stringify(checks.filter((check) => check.kind === kind)));
  return { kinds, checks, starters, faults, stamps: new Map(kinds.map((kind) => [kind, stampOf(kind)])) };
}

/** Gives a function that reads the project again, but only if it has changed. */
export function followProject(folder: string): (course: Course) => Promise<Project> {
  let last: { stamp: string; project: Project } | undefined;
  return async (course) => {
    const kinds = kindsOf(course);
    const stamp = kinds + stampOfProject(folder, kinds);
    if (stamp !== last?.stamp) last = { stamp, project: await readProject(folder, kinds, last?.project) };
    return last.project;
  };
}

/** What the project asks of a package. The kit's own are not the teacher's to test. */
export function projectTerms({ kinds, checks, stamps }: Project, { name, kind = '' }: Release) {
  if (isKit(name)) return { stamp: '' };
  return { kinds, checks: checks.filter((check) => check.kind === kind), stamp: stamps.get(kind) ?? '' };
}
