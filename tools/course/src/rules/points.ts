import { addTo, groupBy } from '../lists.ts';
import type { ClassFacts, Entry, Evidence, FindingRule, Student, UseState } from '../model.ts';
import type { Part, Use } from './allowed-uses.ts';
import { product, rounded, sum, toNumber, ZERO } from './exact.ts';
import type { Holds } from './holds.ts';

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
  /** Git points that rest on nothing but a `Co-authored-by` line, or a partner's commits through .mailmap. */
  asCoAuthor?: true;
  base: number;
  factor: number;
  /** How much of a use counts, as in 3 of 5. */
  share?: Use['share'];
  /** What holds the submission, in which case the line gives nothing. */
  heldBy: FindingRule[];
  /** The teacher has confirmed a hold, so it awaits no decision. */
  upheld: boolean;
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

type Claim = Omit<Line, 'factor' | 'points' | 'upheld'>;

export function awardPoints(
  { course, students, submissions, rulings }: ClassFacts,
  uses: Use[],
  holds: Holds,
  usedGit: (student: string, entry: Entry) => boolean,
): Score[] {
  const through = (entry: Entry) => ({
    package: entry.name,
    level: entry.level.id,
    heldBy: holds.on.get(entry) ?? [],
  });
  const isFree = (entry: Entry) => !holds.on.has(entry);
  const isLate = ({ used, versions }: Part) =>
    versions.every((version) => holds.lateVersions.get(used)?.includes(version));

  const claims = new Map<string, Claim[]>();
  for (const { parts: use, share } of uses) {
    const { state } = use[0];
    const evidence = use.flatMap((part) => part.evidence);
    // A team earns if any of its submissions in the use is not held.
    const using = use.find(({ user }) => isFree(user)) ?? use[0];
    const authoring =
      use.find((part) => part.used.scored && isFree(part.used) && !isLate(part)) ??
      use.find(({ used }) => used.scored);
    const { user, author } = course.points[state];
    addTo(claims, using.user.team, {
      rule: 'uses',
      ...through(using.user),
      other: using.used.name,
      state,
      evidence,
      base: user,
      share,
    });
    if (!authoring) continue;
    const authored = through(authoring.used);
    addTo(claims, authoring.used.team, {
      rule: 'used-by',
      ...authored,
      heldBy: isLate(authoring) ? [...authored.heldBy, 'late'] : authored.heldBy,
      other: authoring.user.name,
      state,
      evidence,
      base: author,
      share,
    });
  }

  const members = groupBy(students, ({ team }) => team);
  const work = groupBy(submissions, ({ team }) => team);
  const scores = students.map((student) => {
    const committed = (work.get(student.team) ?? []).filter((entry) => usedGit(student.id, entry));
    const git = [...groupBy(committed, ({ level }) => level.id).values()].map(
      (entries): Claim => ({
        rule: 'git',
        ...through(entries.find(isFree) ?? entries[0]),
        evidence: [],
        ...(entries.every(({ coAuthors }) => coAuthors?.includes(student.id)) && { asCoAuthor: true }),
        base: course.points.git,
      }),
    );
    const added = rulings.flatMap((ruling): Claim[] =>
      ruling.action === 'add' && ruling.student === student.id
        ? [{ rule: 'added', reason: ruling.reason, evidence: [], base: ruling.points, heldBy: [] }]
        : [],
    );
    const pairShare = members.get(student.team)?.length === 2 ? course.points.pairFactor : 1;
    const priced = [...(claims.get(student.team) ?? []), ...git, ...added].map((claim) => {
      const factor = claim.rule === 'added' ? 1 : pairShare;
      const exact = claim.heldBy.length > 0 ? ZERO : product(claim.base, factor, claim.share);
      return {
        exact,
        line: {
          ...claim,
          upheld: holds.isUpheld(claim.package ?? '', claim.heldBy),
          factor,
          points: toNumber(exact),
        },
      };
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
