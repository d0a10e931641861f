import { compare, groupBy } from '../lists.ts';
import type {
  ClassFacts,
  Course,
  Entry,
  Evidence,
  Finding,
  FindingRule,
  Notes,
  OwnWork,
  Ruling,
  Usage,
  UseState,
  Warning,
} from '../model.ts';
import { allowedUses } from './allowed-uses.ts';
import { createDocket } from './docket.ts';
import { gitUsers } from './git-users.ts';
import { findHolds } from './holds.ts';
import { setIllustrationsAside } from './illustrations.ts';
import { awardPoints, type Score } from './points.ts';
import { standingLinks, unusualUse } from './standing-links.ts';

/** A scored class, which every report is written from. */
export interface Scores {
  course: Course;
  /** Everyone, in the roster's order. */
  students: Score[];
  submissions: (Omit<Entry, 'scored' | 'entered' | 'gitDoubt' | 'coAuthors' | 'efforts'> & {
    heldBy: FindingRule[];
    /** The teacher has confirmed a hold, so it awaits no decision. */
    upheld: boolean;
    /** How much of it is neither starter code nor copied. Pictures include sounds. */
    own: { amount: number; unit: OwnWork['unit'] };
  })[];
  /** Each use that scores, named by one of its parts. */
  uses: {
    user: string;
    used: string;
    /** Of `used`. */
    version: string;
    state: UseState;
    parts: { user: string; used: string; userLevel: string; usedLevel: string }[];
    evidence: Evidence[];
  }[];
  /** Teams that each use the other's work. */
  mutual: [string, string][];
  findings: Finding[];
  /** Work to read: short code that earns points, tutorials, and uses of an unusual shape. They wait for no ruling, but can have one. */
  small: Finding[];
  warnings: Warning[];
  rulings: Ruling[];
}

const amountOf = ({ text }: Finding) => (typeof text === 'string' ? 0 : Number(text.params?.amount));

/** Step three. A pure function: it reads no file and no clock, and changes nothing that it is given. */
export function applyRules(facts: ClassFacts, usage: Usage, notes: Notes): Scores {
  const docket = createDocket(facts.rulings);
  for (const finding of notes.findings) docket.raise(finding);

  const { links: found, shown } = setIllustrationsAside(usage.links, docket);
  const links = standingLinks(found, docket);
  const uses = allowedUses(links, facts, docket);
  const holds = findHolds(facts, usage, [...links, ...shown], uses, docket);
  const usedGit = gitUsers(facts, usage, docket);

  const between = new Set(uses.map(({ parts: [{ user, used }] }) => `${user.team} ${used.team}`));
  const mutual = [...between]
    .sort()
    .map((pair) => pair.split(' ') as [string, string])
    .filter(([a, b]) => a < b && between.has(`${b} ${a}`));
  const idle = docket
    .unusedVerdicts()
    .map(({ line }): Warning => ({ code: 'idle-ruling', params: { line } }));

  const students = awardPoints(facts, uses, holds, usedGit);
  const earning = new Set(
    students.flatMap(({ lines }) => lines.map((line) => line.points > 0 && line.package)),
  );

  const linksOf = groupBy(links, ({ user, used }) => `${user.name} ${used.name}`);
  const unusual = uses
    .flatMap(({ parts }) => parts)
    .flatMap(({ user, used }) => unusualUse(linksOf.get(`${user.name} ${used.name}`) ?? []) ?? [])
    .filter((one) => !docket.verdictOn(one));

  return {
    course: facts.course,
    students,
    submissions: facts.submissions.map((entry) => {
      const { name, version, place, team, level, kind, topic, received, committers } = entry;
      const own = { amount: holds.amounts.get(entry) ?? 0, unit: usage.own.get(entry)?.unit ?? 'statements' };
      const heldBy = holds.on.get(entry) ?? [];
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
        own,
        heldBy,
        upheld: holds.isUpheld(name, heldBy),
      };
    }),
    uses: uses.map(({ parts }) => ({
      user: parts[0].user.name,
      used: parts[0].used.name,
      version: parts[0].versions[0] ?? '',
      state: parts[0].state,
      parts: parts.map(({ user, used }) => ({
        user: user.name,
        used: used.name,
        userLevel: user.level.id,
        usedLevel: used.level.id,
      })),
      evidence: parts.flatMap(({ evidence }) => evidence),
    })),
    mutual,
    findings: docket.findings().sort((a, b) => compare(a.package, b.package) || compare(a.rule, b.rule)),
    small: [
      ...holds.small
        .filter((one) => earning.has(one.package))
        .sort(
          (a, b) => compare(a.rule, b.rule) || amountOf(a) - amountOf(b) || compare(a.package, b.package),
        ),
      ...unusual,
    ],
    warnings: [...holds.warnings, ...notes.warnings, ...idle],
    rulings: facts.rulings,
  };
}
