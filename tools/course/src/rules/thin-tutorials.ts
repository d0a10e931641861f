import { groupBy } from '../lists.ts';
import type { Entry, Finding, OwnWork } from '../model.ts';
import type { Use } from './allowed-uses.ts';
import { findingOn } from './docket.ts';

/** A few paragraphs. */
const SHORT = 150;
const MANY_FOLLOWS = 3;
const MANY_TOPICS = 3;

/**
 * Follows have no limit and cost nothing, so friends can earn much by following each other's 30 words. This names the
 * tutorials that the teacher should read: short ones that are followed often or in a ring, one team's many,
 * and those whose words are not lessons on their topic.
 */
export function thinTutorials(
  entries: Entry[],
  uses: Use[],
  words: Map<Entry, number>,
  own: Map<Entry, OwnWork>,
): [Entry, Finding][] {
  const follows = uses.map(({ parts: [part] }) => part).filter(({ topic }) => topic);
  const isShort = (entry: Entry) => (words.get(entry) ?? SHORT) < SHORT;
  const followsShort = new Set(follows.filter(({ used }) => isShort(used)).map(({ user }) => user.team));
  const byAuthor = groupBy(follows, ({ used }) => used.team);
  return entries.flatMap((entry): [Entry, Finding][] => {
    const { name, team } = entry;
    const all = byAuthor.get(team) ?? [];
    const followed = new Set(all.map(({ used }) => used));
    if (!followed.has(entry)) return [];
    const params = { amount: words.get(entry) ?? 0, follows: all.length, count: followed.size };
    if (isShort(entry) && (all.length >= MANY_FOLLOWS || followsShort.has(team)))
      return [[entry, findingOn('thin-tutorial', name, params)]];
    const doubt = own.get(entry)?.lessons?.doubt;
    if (doubt) return [[entry, findingOn('thin-tutorial', name, { topic: entry.topic ?? '' }, doubt)]];
    return followed.size >= MANY_TOPICS
      ? [[entry, findingOn('thin-tutorial', name, params, 'many-tutorials')]]
      : [];
  });
}
