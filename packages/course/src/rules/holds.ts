import type { Params } from '@manyhands/core';
import { compare, groupBy } from '../lists.ts';
import type { ClassFacts, Entry, Evidence, FindingRule, Link, Usage } from '../model.ts';
import { writeMoment } from '../read/dates.ts';
import type { Docket } from './docket.ts';
import { windowFor } from './windows.ts';

/** For each held submission, the rules that hold it. */
export type Holds = Map<string, FindingRule[]>;

/** A later fix does not move a level. With no receipt, a higher level is taken to have come later. */
const handedInOrder = (a: Entry, b: Entry) =>
  (a.entered ?? Infinity) - (b.entered ?? Infinity) || a.level.rank - b.level.rank || compare(a.name, b.name);

export function findHolds(
  facts: ClassFacts,
  ownFiles: Usage['ownFiles'],
  links: Link[],
  docket: Docket,
): Holds {
  const { course, submissions, rulings } = facts;
  const holds: Holds = new Map();
  function hold(rule: FindingRule, { name }: Entry, params: Params = {}, evidence?: Evidence[]): void {
    const verdict = docket.raise({
      rule,
      package: name,
      text: { key: rule, params: { package: name, ...params } },
      evidence,
    });
    if (verdict !== 'dismiss') holds.set(name, [...(holds.get(name) ?? []), rule]);
  }

  const linksOf = groupBy(links, ({ user }) => user);
  for (const entry of submissions) {
    const { name, level, team, received } = entry;
    const { opens, closes } = windowFor(level, team, rulings);
    if (received !== undefined && (received < opens || received > closes)) {
      const [rule, limit] = received < opens ? (['early', opens] as const) : (['late', closes] as const);
      hold(rule, entry, {
        level: level.id,
        time: writeMoment(received, course),
        limit: writeMoment(limit, course, rule === 'late'),
      });
    }
    const copies = (linksOf.get(name) ?? []).flatMap(({ evidence }) => evidence.filter(({ sides }) => sides));
    const copied = new Set(copies.map(({ path }) => path));
    if (!ownFiles.get(name)?.some((path) => !copied.has(path))) hold('no-original-file', entry, {}, copies);
  }

  const members = groupBy(facts.students, ({ team }) => team);
  const coded = submissions.filter(({ level }) => level.coding).sort(handedInOrder);
  for (const [team, entries] of groupBy(coded, (entry) => entry.team)) {
    const limit = course.codingLevels[members.get(team)?.length === 2 ? 'pair' : 'solo'];
    const levels = [...new Set(entries.map(({ level }) => level.id))];
    for (const entry of entries) {
      if (levels.indexOf(entry.level.id) >= limit)
        hold('too-many-levels', entry, { levels: levels.join(', '), limit });
    }
  }
  return holds;
}
