import { groupBy } from '../lists.ts';
import type { Finding, FindingRule, Link } from '../model.ts';
import { type Docket, findingOn } from './docket.ts';

/** A third copy of disputed code is its author's: whom the teacher has not found to have copied it, and whom it points to. */
function settleDisputes(links: Link[], docket: Docket): Link[] {
  const verdictOn = (name: string, of: string) =>
    docket.verdictOn({ rule: 'possible-copy', package: name, of })?.action;
  const settled = new Map<Link, Link[]>();
  for (const [id, claims] of groupBy(links, ({ dispute }) => dispute?.id)) {
    if (id === undefined) continue;
    const open = claims.filter(
      ({ used }) =>
        !claims.some((rival) => rival.used !== used && verdictOn(used.name, rival.used.name) === 'confirm'),
    );
    const favoured = open.filter(({ dispute }) => dispute?.favoured);
    const authors = favoured.length > 0 ? favoured : open;
    for (const link of claims) {
      if (authors.length === 0 || verdictOn(link.user.name, link.used.name)) continue;
      if (!authors.includes(link)) settled.set(link, []);
      else if (authors.length === 1) settled.set(link, [{ ...link, kind: 'copy' }]);
    }
  }
  return links.flatMap((link) => settled.get(link) ?? link);
}

/** The teacher may know that it was the other one who copied. */
function reverse(link: Link): Link {
  const evidence = link.evidence.map((item) => {
    if (!item.sides) return item;
    const { copy, original, percent } = item.sides;
    const { package: name, version, path } = original;
    return { ...item, package: name, version, path, sides: { copy: original, original: copy, percent } };
  });
  const { user, used } = link;
  return {
    ...link,
    user: used,
    used: user,
    version: user.version,
    topic: user.topic,
    idle: undefined,
    evidence,
  };
}

/** For the teacher to read, if none of the links from one submission to another is a plain use. */
export function unusualUse(links: Link[]): Finding | undefined {
  const evidence = links.flatMap(({ unusual, token }) => (!token && unusual) || []);
  const [first] = links;
  if (!first || evidence.length === 0 || !links.every(({ unusual, token }) => unusual || token)) return;
  return { ...findingOn('token-use', first.user.name, { of: first.used.name }, 'read.use'), evidence };
}

/** The links from one submission to another that are uses. */
function standingOf(group: [Link, ...Link[]], docket: Docket): Link[] {
  const [user, used] = [group[0].user.name, group[0].used.name];
  const ofKind = (kind: Link['kind']) => group.filter((link) => link.kind === kind);
  const finding = (rule: FindingRule, links: Link[], key: string = rule, [name, of] = [user, used]) => ({
    ...findingOn(rule, name, { of, ...(links[0]?.origin && { other: links[0].origin }) }, key),
    evidence: links.flatMap(({ evidence }) => evidence),
  });
  const found = ofKind('dependency');

  if (ofKind('copy').length > 0) {
    // A sure copy is a use and no fault, so it is a finding only when the teacher has spoken of it.
    const copy = finding('copy', ofKind('copy'));
    if ((docket.verdictOn(copy) && docket.raise(copy)) !== 'dismiss') found.push(...ofKind('copy'));
  }
  const doubts = ofKind('possible-copy');
  if (doubts.length > 0) {
    const reversed = docket.verdictOn({ rule: 'possible-copy', package: used, of: user });
    const turn = reversed?.action === 'confirm' && !docket.verdictOn(finding('possible-copy', []));
    const links = turn ? doubts.map(reverse) : doubts;
    const key = doubts.every(({ state }) => state === 'unmodified') ? 'same-file' : 'possible-copy';
    const verdict = docket.raise(finding('possible-copy', links, key, turn ? [used, user] : [user, used]));
    if (verdict === 'confirm') found.push(...links.map((link) => ({ ...link, idle: undefined })));
  }

  let standing = found.filter(({ idle }) => !idle);
  const idle = found.filter((link) => link.idle);
  // Beside a copy that is played, a dependency that is not costs nobody anything.
  if (idle[0] && standing.length === 0) {
    const unused = finding('unused-dependency', idle, `unused.${idle[0].idle}`);
    // To list the game that one's work is for is no fault, so it is a finding only when the teacher has spoken of it.
    const isShown = !idle.every(({ isTarget }) => isTarget) || docket.verdictOn(unused);
    if (isShown && docket.raise(unused) === 'dismiss') standing = idle;
  }
  const undeclared = ofKind('undeclared-import');
  if (standing.length === 0 && undeclared.length > 0) {
    if (docket.raise(finding('undeclared-import', undeclared)) === 'dismiss') standing = undeclared;
  }
  if (standing.length > 0 && standing.every(({ token }) => token)) {
    if (docket.raise(finding('token-use', standing, standing[0]?.token)) === 'confirm') return [];
  }
  // An unusual use is no fault, so it is a finding only when the teacher has spoken of it.
  const unusual = unusualUse(standing);
  if (unusual && docket.verdictOn(unusual) && docket.raise(unusual) === 'confirm') return [];
  const suspicions = standing.flatMap((link) => link.suspicions ?? []);
  if (suspicions.length > 0 && standing.every(({ state }) => state === 'unmodified')) {
    if (docket.raise({ ...finding('possible-edit', []), evidence: suspicions }) === 'confirm')
      return standing.map((link) => ({
        ...link,
        state: 'edited',
        evidence: [...link.evidence, ...(link.suspicions ?? [])],
      }));
  }
  const edited = standing.filter(({ state, kind }) => state === 'edited' && kind === 'dependency');
  // Nor is a patch a fault, but it costs points, so the teacher may say that it is no edit.
  const edit = finding('edit', edited);
  if (edited.length === 0 || (docket.verdictOn(edit) && docket.raise(edit)) !== 'dismiss') return standing;
  return standing.map((link) => (edited.includes(link) ? { ...link, state: 'unmodified' } : link));
}

/** The links between teams that are uses, once the teacher's verdicts on the doubtful ones are heard. */
export function standingLinks(links: Link[], docket: Docket): Link[] {
  const between = settleDisputes(links, docket).filter(({ user, used }) => user.team !== used.team);
  return [...groupBy(between, ({ user }) => user).values()]
    .flatMap((ofUser) => [...groupBy(ofUser, ({ used }) => used).values()])
    .flatMap((group) => standingOf(group, docket))
    .filter(({ user }) => user.scored);
}
