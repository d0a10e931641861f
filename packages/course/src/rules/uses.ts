import { compare, groupBy } from '../lists.ts';
import type { Entry, Evidence, Finding, FindingRule, Link, UseState } from '../model.ts';
import type { Docket } from './docket.ts';

/** All that ties one package to another. */
export interface Part {
  user: Entry;
  used: Entry;
  state: UseState;
  evidence: Evidence[];
}

/** What scores once. An edited part, if there is one, comes first. */
export type Use = [Part, ...Part[]];

const findingOn = (
  rule: FindingRule,
  user: string,
  used: string,
  evidence: Evidence[],
  params = {},
): Finding => ({
  rule,
  package: user,
  of: used,
  text: { key: rule, params: { package: user, of: used, ...params } },
  evidence,
});

/** Once the teacher has said who wrote disputed code, a third copy of it is that author's too. */
function settleDisputes(links: Link[], entries: Map<string, Entry>, docket: Docket): Link[] {
  const verdictOn = (name: string, of: string) =>
    docket.verdictOn({ rule: 'possible-copy', package: name, of })?.action;
  const disputes = groupBy(
    links.filter(({ disputed }) => disputed),
    ({ user, evidence }) => `${user} ${evidence[0]?.path}`,
  );
  const settled = new Map<Link, Link[]>();
  for (const claims of disputes.values()) {
    const authors = claims.filter(
      ({ used }) => !claims.some((rival) => rival.used !== used && verdictOn(used, rival.used) === 'confirm'),
    );
    const teams = new Set(authors.map(({ used }) => entries.get(used)?.team));
    for (const link of claims) {
      if (teams.size === 0 || verdictOn(link.user, link.used)) continue;
      if (!authors.includes(link)) settled.set(link, []);
      else if (teams.size === 1) settled.set(link, [{ ...link, kind: 'copy' }]);
    }
  }
  return links.flatMap((link) => settled.get(link) ?? link);
}

/** The links between teams that are uses, once the teacher's verdicts on the doubtful ones are heard. */
export function standingLinks(links: Link[], entries: Map<string, Entry>, docket: Docket): Link[] {
  const between = settleDisputes(links, entries, docket).filter(
    ({ user, used }) => entries.get(user)?.team !== entries.get(used)?.team,
  );
  return [...groupBy(between, ({ user, used }) => `${user} ${used}`).values()].flatMap((group) => {
    const { user, used } = group[0];
    const ofKind = (kind: Link['kind']) => group.filter((link) => link.kind === kind);
    const finding = (rule: FindingRule & Link['kind']) =>
      findingOn(
        rule,
        user,
        used,
        ofKind(rule).flatMap(({ evidence }) => evidence),
      );
    const standing = ofKind('dependency');

    if (standing.length === 0 && ofKind('unused-dependency').length > 0) {
      if (docket.raise(finding('unused-dependency')) === 'dismiss')
        standing.push(...ofKind('unused-dependency'));
    }
    if (ofKind('copy').length > 0) {
      // A sure copy is a use and no fault, so it is a finding only when the teacher has spoken of it.
      const verdict = docket.verdictOn(finding('copy')) && docket.raise(finding('copy'));
      if (verdict !== 'dismiss') standing.push(...ofKind('copy'));
    }
    if (ofKind('possible-copy').length > 0) {
      const reversed = docket.verdictOn({ rule: 'possible-copy', package: used, of: user });
      const turn = reversed?.action === 'confirm' && !docket.verdictOn(finding('possible-copy'));
      const doubtful = turn ? ofKind('possible-copy').map(reverse) : ofKind('possible-copy');
      const [copier, author] = turn ? [used, user] : [user, used];
      const evidence = doubtful.flatMap((link) => link.evidence);
      const key = evidence.every(({ kind }) => kind === 'identical') ? 'same-file' : 'possible-copy';
      const doubt = {
        ...findingOn('possible-copy', copier, author, evidence),
        text: { key, params: { package: copier, of: author } },
      };
      if (docket.raise(doubt) === 'confirm') standing.push(...doubtful);
    }
    return standing;
  });
}

/** The teacher may know that it was the other one who copied. */
function reverse(link: Link): Link {
  const evidence = link.evidence.map((item) => {
    if (!item.sides) return item;
    const { copy, original, percent } = item.sides;
    return {
      ...item,
      package: original.package,
      path: original.path,
      sides: { copy: original, original: copy, percent },
    };
  });
  return { ...link, user: link.used, used: link.user, evidence };
}

/** Applies the level order and the one tutorial a topic, and counts each use once. */
export function allowedUses(links: Link[], entries: Map<string, Entry>, docket: Docket): Use[] {
  const parts = [...groupBy(links, ({ user, used }) => `${user} ${used}`).values()]
    .map(
      (group): Part => ({
        user: entries.get(group[0].user) as Entry,
        used: entries.get(group[0].used) as Entry,
        state: group.some(({ state }) => state === 'edited') ? 'edited' : 'unmodified',
        evidence: group.flatMap(({ evidence }) => evidence),
      }),
    )
    .sort((a, b) => compare(a.used.name, b.used.name) || compare(a.user.name, b.user.name));
  const isFollow = ({ evidence }: Part) => evidence.some(({ kind }) => kind === 'follow');
  const topicOf = ({ used }: Part) => (used.kind === 'tutorial' ? (used.topic ?? used.name) : '');

  const inOrder = parts.filter((part) => {
    const { user, used, evidence } = part;
    if (used.level.rank < user.level.rank || isFollow(part)) return true;
    const levels = { level: user.level.id, other: used.level.id };
    return docket.raise(findingOn('same-level', user.name, used.name, evidence, levels)) === 'dismiss';
  });

  const tutorials = groupBy(inOrder.filter(topicOf), (part) => `${part.user.team} ${topicOf(part)}`);
  const allowed = inOrder.filter((part) => {
    const onTopic = tutorials.get(`${part.user.team} ${topicOf(part)}`);
    const first = (onTopic?.find(isFollow) ?? onTopic?.[0] ?? part).used.name;
    if (first === part.used.name) return true;
    const params = { first, topic: topicOf(part) };
    return (
      docket.raise(findingOn('extra-tutorial', part.user.name, part.used.name, [], params)) === 'dismiss'
    );
  });

  const keyOf = (part: Part) =>
    JSON.stringify([part.user.team, part.used.team, part.used.level.id, topicOf(part)]);
  return [...groupBy(allowed, keyOf).values()]
    .map((use) => use.sort((a, b) => compare(a.state, b.state)))
    .sort(([a], [b]) => compare(a.user.name, b.user.name) || compare(a.used.name, b.used.name));
}
