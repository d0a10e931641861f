import { compare, groupBy } from '../lists.ts';
import type { ClassFacts, Entry, Evidence, Link, UseState } from '../model.ts';
import { type Docket, findingOn } from './docket.ts';

/** All that ties one submission to another. */
export interface Part {
  user: Entry;
  used: Entry;
  /** The versions of `used`. */
  versions: string[];
  /** Empty unless `used` is a tutorial. */
  topic: string;
  state: UseState;
  evidence: Evidence[];
}

/** What scores once. */
export interface Use {
  /** An edited part, if there is one, comes first. */
  parts: [Part, ...Part[]];
  /** How much of it counts, as in 3 of 5, when its team has more uses of that level than score in full. */
  share?: [counted: number, of: number];
}

const isFollow = ({ evidence }: Part) => evidence.some(({ kind }) => kind === 'follow');

function asParts(links: Link[]): Part[] {
  // A tutorial whose versions have different topics is still one tutorial to a team that follows several.
  const followed = groupBy(links, ({ user, used }) => `${user.team} ${used.name}`);
  function topicOf({ user, used }: Link): string {
    if (used.kind !== 'tutorial') return '';
    const topics = (followed.get(`${user.team} ${used.name}`) ?? []).flatMap(({ topic }) => topic ?? []);
    return topics.sort(compare)[0] ?? used.name;
  }
  const keyOf = (link: Link) =>
    [link.user.name, link.user.level.id, link.used.name, link.used.level.id, topicOf(link)].join('\n');
  return [...groupBy(links, keyOf).values()]
    .map(
      (group): Part => ({
        user: group[0].user,
        used: group[0].used,
        versions: [...new Set(group.map(({ version }) => version))],
        topic: topicOf(group[0]),
        state: group.some(({ state }) => state === 'edited') ? 'edited' : 'unmodified',
        evidence: group.flatMap(({ evidence }) => evidence),
      }),
    )
    .sort((a, b) => compare(a.used.name, b.used.name) || compare(a.user.name, b.user.name));
}

/** Scales each team's uses of a level down to what the course allows. */
function limitUses(uses: Use[], limit: number, docket: Docket): Use[] {
  const levels = groupBy(uses, ({ parts: [{ user, used, topic }] }) =>
    topic ? '' : `${user.team} ${used.level.id}`,
  );
  const shares = new Map<Use, Use['share']>();
  for (const [key, many] of levels) {
    if (!key || many.length <= limit) continue;
    const { user, used } = many[0].parts[0];
    const params = { level: used.level.id, uses: many.length, limit };
    if (docket.raise(findingOn('many-uses', user.name, params)) === 'dismiss') continue;
    for (const use of many) shares.set(use, [limit, many.length]);
  }
  return uses.map((use) => ({ ...use, share: shares.get(use) }));
}

/** Applies the level order, the topics and the limit of uses, and counts each use once. */
export function allowedUses(links: Link[], { course, submissions }: ClassFacts, docket: Docket): Use[] {
  function isListed(name: string, topic = name): boolean {
    if (course.topics.includes(topic)) return true;
    const params = { topic, topics: course.topics.join(', ') };
    return (
      docket.raise(
        findingOn('unlisted-topic', name, params, topic === name ? 'no-topic' : 'unlisted-topic'),
      ) === 'dismiss'
    );
  }
  for (const { name, kind, topic } of submissions) if (kind === 'tutorial') isListed(name, topic);

  const inOrder = asParts(links).filter((part) => {
    const { user, used, topic, evidence } = part;
    if (topic && !isListed(used.name, topic)) return false;
    if (used.level.rank < user.level.rank || isFollow(part)) return true;
    const params = { of: used.name, level: user.level.id, otherLevel: used.level.id };
    return docket.raise({ ...findingOn('same-level', user.name, params), evidence }) === 'dismiss';
  });

  const tutorials = groupBy(inOrder, ({ user, topic }) => `${user.team} ${topic}`);
  const allowed = inOrder.filter(({ user, used, topic }) => {
    const onTopic = tutorials.get(`${user.team} ${topic}`) as [Part, ...Part[]];
    const first = (onTopic.find(isFollow) ?? onTopic[0]).used.name;
    if (!topic || first === used.name) return true;
    return (
      docket.raise(findingOn('extra-tutorial', user.name, { of: used.name, first, topic })) === 'dismiss'
    );
  });

  const keyOf = ({ user, used, topic }: Part) => JSON.stringify([user.team, used.team, used.level.id, topic]);
  const uses = [...groupBy(allowed, keyOf).values()]
    .map((parts) => parts.sort((a, b) => compare(a.state, b.state)))
    .sort(([a], [b]) => compare(a.user.name, b.user.name) || compare(a.used.name, b.used.name));
  return limitUses(
    uses.map((parts) => ({ parts })),
    course.usesPerLevel,
    docket,
  );
}
