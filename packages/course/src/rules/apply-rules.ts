import { compare, groupBy } from '../lists.ts';
import type {
  ClassFacts,
  Course,
  Entry,
  Evidence,
  Finding,
  FindingRule,
  Notes,
  Ruling,
  Usage,
  UseState,
  Warning,
} from '../model.ts';
import { createDocket } from './docket.ts';
import { findHolds } from './holds.ts';
import { awardPoints, type Score } from './points.ts';
import { allowedUses, standingLinks } from './uses.ts';

/** A scored class, which every report is written from. */
export interface Scores {
  course: Course;
  /** Everyone, in the roster's order. */
  students: Score[];
  submissions: (Entry & { heldBy: FindingRule[] })[];
  /** Each use that scores, named by one of its parts. */
  uses: {
    user: string;
    used: string;
    state: UseState;
    parts: { user: string; used: string }[];
    evidence: Evidence[];
  }[];
  /** Teams that each use the other's work. */
  mutual: [string, string][];
  findings: Finding[];
  warnings: Warning[];
  rulings: Ruling[];
}

/** Step three. A pure function: it reads no file and no clock, and changes nothing that it is given. */
export function applyRules(facts: ClassFacts, usage: Usage, notes: Notes): Scores {
  const entries = new Map(facts.submissions.map((entry) => [entry.name, entry]));
  const docket = createDocket(facts.rulings);
  for (const finding of notes.findings) docket.raise(finding);

  const links = standingLinks(usage.links, entries, docket);
  const uses = allowedUses(links, entries, docket);
  const holds = findHolds(facts, usage.ownFiles, links, docket);

  const between = new Set(uses.map(([{ user, used }]) => `${user.team} ${used.team}`));
  const mutual = [...between]
    .sort()
    .map((pair) => pair.split(' ') as [string, string])
    .filter(([a, b]) => a < b && between.has(`${b} ${a}`));
  const idle = docket
    .unusedVerdicts()
    .map(({ line }): Warning => ({ code: 'idle-ruling', params: { line } }));
  const backwards = groupBy(
    links.filter(({ predates }) => predates),
    ({ user, used }) => `${user} ${used}`,
  );
  const doubts = [...backwards.values()].map(
    ([{ user, used }]): Warning => ({ code: 'copy-came-first', params: { package: user, of: used } }),
  );

  return {
    course: facts.course,
    students: awardPoints(facts, uses, holds),
    submissions: facts.submissions.map(
      ({ name, version, place, team, level, kind, topic, received, committers }) => {
        return {
          name,
          version,
          place,
          team,
          level,
          kind,
          topic,
          received,
          committers,
          heldBy: holds.get(name) ?? [],
        };
      },
    ),
    uses: uses.map((use) => ({
      user: use[0].user.name,
      used: use[0].used.name,
      state: use[0].state,
      parts: use.map(({ user, used }) => ({ user: user.name, used: used.name })),
      evidence: use.flatMap(({ evidence }) => evidence),
    })),
    mutual,
    findings: docket.findings().sort((a, b) => compare(a.package, b.package) || compare(a.rule, b.rule)),
    warnings: [...doubts, ...notes.warnings, ...idle],
    rulings: facts.rulings,
  };
}
