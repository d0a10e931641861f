// How far each student has come, and what they seem to be stuck on.

import { translateReport } from '@manyhands/checker';
import type { Student } from '@manyhands/course/folder';
import { isKit, scopeOf } from '@manyhands/package-format';
import { type Account, accountFiles } from '../accounts/files.ts';
import { latestReleases } from '../catalogue.ts';
import type { Classroom } from '../classroom.ts';
import { hasProjects } from '../projects/store.ts';
import type { Release } from '../shelf/release.ts';
import type { Lesson } from './lessons.ts';
import type { DeskVisit } from './visit.ts';

export const STEPS = ['signed-in', 'started', 'published', 'passed'] as const;

export interface Progress {
  student: Student;
  hasSlip: boolean;
  reached: Record<(typeof STEPS)[number], boolean>;
  releases: Release[];
  lessons: Lesson[];
  /** A sentence for each thing. */
  stuck: string[];
}

const MANY_HINTS = 2;
const LONG_PAUSE_MS = 20 * 60_000;

/** Gives a function that reads an account. One that cannot be read is as none. */
export function accountsOf({ folder }: Classroom): (id: string) => Account | undefined {
  const files = accountFiles(folder);
  return (id) => {
    try {
      return files.read(id);
    } catch {
      return undefined;
    }
  };
}

export function progressOf(visit: DeskVisit, students = visit.students): Progress[] {
  const { room, desk, say, language, now } = visit;
  const accountOf = accountsOf(room);
  const byTeam = <T>(items: T[], nameOf: (item: T) => string) => {
    const groups = new Map<string | undefined, T[]>();
    for (const item of items) {
      const team = room.teamOf(scopeOf(nameOf(item)));
      groups.set(team, [...(groups.get(team) ?? []), item]);
    }
    return groups;
  };
  const work = byTeam(
    latestReleases(room).filter(({ name }) => !isKit(name)),
    ({ name }) => name,
  );
  const holding = room.background.standings()?.findings.filter(({ holds }) => holds) ?? [];
  const holds = byTeam(holding, (finding) => finding.package);

  return students.map((student) => {
    const [account, releases] = [accountOf(student.id), work.get(student.team) ?? []];
    const { hasWork, lessons } = desk.lessonsOf(student.id);
    const checks = releases.map((release) => ({ release, check: room.background.checkOf(release) }));
    const stuck = checks.flatMap(({ release: { name }, check }) => {
      if (!check || check.ok) return [];
      const problem = translateReport(check, language).problems[0]?.message.slice(0, 300) ?? '';
      return say('stuck.check', { name, problem });
    });
    stuck.push(...(holds.get(student.team) ?? []).map(({ words }) => words[language]));
    const [last] = lessons;
    // Whoever has published since then has moved on.
    const isLeftThere = last && !last.isPassed && releases.every(({ time = 0 }) => time < last.at);
    if (isLeftThere && (last.hints >= MANY_HINTS || (last.at > 0 && now - last.at > LONG_PAUSE_MS)))
      stuck.push(say('stuck.lesson', { lesson: last.lesson, topic: last.topic, hints: last.hints }));
    const reached = {
      'signed-in': Boolean(account?.password),
      started: hasWork || hasProjects(room.folder, student.id) || releases.length > 0,
      published: releases.length > 0,
      passed: checks.some(({ check }) => check?.ok),
    };
    return { student, hasSlip: Boolean(account), reached, releases, lessons, stuck };
  });
}
