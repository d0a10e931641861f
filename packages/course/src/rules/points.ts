import { addTo, groupBy } from '../lists.ts';
import type { ClassFacts, Entry, Evidence, FindingRule, Student, UseState } from '../model.ts';
import { product, rounded, sum, toNumber } from './exact.ts';
import type { Holds } from './holds.ts';
import type { Use } from './uses.ts';

/** One reason for points. */
export interface Line {
  rule: 'uses' | 'used-by' | 'git' | 'added';
  /** The student's own package, and its level. Added points have neither. */
  package?: string;
  level?: string;
  /** The other package of a use. */
  other?: string;
  state?: UseState;
  evidence: Evidence[];
  /** The teacher's reason for added points. */
  reason?: string;
  base: number;
  factor: number;
  /** What holds the submission, in which case the line gives nothing. */
  heldBy: FindingRule[];
  /** Not rounded. */
  points: number;
}

export interface Score extends Student {
  total: number;
  /** Equal totals share a place. */
  place: number;
  /** Points by the level of the student's own submissions. */
  levels: Record<string, number>;
  lines: Line[];
}

type Claim = Omit<Line, 'factor' | 'points'>;

export function awardPoints(
  { course, students, submissions, rulings }: ClassFacts,
  uses: Use[],
  holds: Holds,
): Score[] {
  const through = ({ name, level }: Entry) => ({
    package: name,
    level: level.id,
    heldBy: holds.get(name) ?? [],
  });
  const isFree = ({ name }: Entry) => !holds.has(name);

  const claims = new Map<string, Claim[]>();
  for (const use of uses) {
    const { state } = use[0];
    const evidence = use.flatMap((part) => part.evidence);
    // A team earns if any of its submissions in the use is not held.
    const using = use.find(({ user }) => isFree(user)) ?? use[0];
    const authoring = use.find(({ used }) => isFree(used)) ?? use[0];
    const { user, author } = course.points[state];
    addTo(claims, using.user.team, {
      rule: 'uses',
      ...through(using.user),
      other: using.used.name,
      state,
      evidence,
      base: user,
    });
    addTo(claims, authoring.used.team, {
      rule: 'used-by',
      ...through(authoring.used),
      other: authoring.user.name,
      state,
      evidence,
      base: author,
    });
  }

  const members = groupBy(students, ({ team }) => team);
  const work = groupBy(submissions, ({ team }) => team);
  const scores = students.map((student) => {
    const committed = (work.get(student.team) ?? []).filter(({ committers }) =>
      committers.includes(student.id),
    );
    const git = [...groupBy(committed, ({ level }) => level.id).values()].map(
      (entries): Claim => ({
        rule: 'git',
        ...through(entries.find(isFree) ?? entries[0]),
        evidence: [],
        base: course.points.git,
      }),
    );
    const added = rulings.flatMap((ruling): Claim[] =>
      ruling.action === 'add' && ruling.student === student.id
        ? [{ rule: 'added', reason: ruling.reason, evidence: [], base: ruling.points, heldBy: [] }]
        : [],
    );
    const share = members.get(student.team)?.length === 2 ? course.points.pairFactor : 1;
    const priced = [...(claims.get(student.team) ?? []), ...git, ...added].map((claim) => {
      const factor = claim.rule === 'added' ? 1 : share;
      const exact = claim.heldBy.length > 0 ? 0n : product(claim.base, factor);
      return { exact, line: { ...claim, factor, points: toNumber(exact) } };
    });
    const totalOf = (some: typeof priced) => rounded(sum(some.map(({ exact }) => exact)));
    const levels = course.levels.map(({ id }) => [
      id,
      totalOf(priced.filter(({ line }) => line.level === id)),
    ]);
    return {
      ...student,
      total: totalOf(priced),
      levels: Object.fromEntries(levels),
      lines: priced.map(({ line }) => line),
    };
  });

  const places = new Map<number, number>();
  scores
    .map(({ total }) => total)
    .sort((a, b) => b - a)
    .forEach((total, index) => {
      if (!places.has(total)) places.set(total, index + 1);
    });
  return scores.map((score) => ({ ...score, place: places.get(score.total) ?? 0 }));
}
