import { groupBy } from '../lists.ts';
import type { Link } from '../model.ts';
import type { Submission } from '../read/submissions.ts';
import { isClearlyBefore, NO_LEVEL, type Version } from '../read/versions.ts';
import { evidenceFor, type Side } from './evidence.ts';
import type { Work } from './library.ts';
import { covers, type Sighting } from './sightings.ts';

/** A submission that has some work, in the first of its versions to have it. The first to be read has no sighting. */
interface Holder {
  version: Version;
  sighting?: Sighting;
}

/** Whoever was received first is the author, unless their rank is the higher. With no receipts, the lower rank is. */
function claimOf(first: Holder, second: Holder): 'author' | 'maybe' | undefined {
  const [a, b] = [first.version, second.version];
  const hasIt = !first.sighting || !second.sighting || covers(first.sighting, second.sighting);
  if (!hasIt || isClearlyBefore(b, a)) return;
  const lower = b.level.rank - a.level.rank;
  if (isClearlyBefore(a, b)) return lower >= 0 && a.level !== NO_LEVEL ? 'author' : 'maybe';
  // A time that came with a file may be a whole class's, or that of a second try, so it makes nobody a copier.
  if ((a.isImported || b.isImported) && Number.isFinite(a.by + b.by)) {
    const [low, high] = lower > 0 ? [a, b] : [b, a];
    if (low.from > high.from || low.by > high.by) return 'maybe';
  }
  if (lower > 0) return second.sighting?.unproven ? 'maybe' : 'author';
  return lower === 0 || first.sighting?.unproven ? 'maybe' : undefined;
}

/** Says who copied whom, once every version has been read. */
export function attribute(
  sightings: Sighting[],
  submissionOf: Map<Version, Submission>,
  namesOf: (version: Version) => string[],
): Link[] {
  const ownerOf = ({ version }: { version: Version }) => submissionOf.get(version) as Submission;
  const counts = (version: Version) =>
    ownerOf({ version }).scored && ownerOf({ version }).counted === version;
  const links: Link[] = [];

  /** A file that is any version of the author's, byte for byte, is unmodified, and is a use of that version. */
  function link(
    kind: Link['kind'],
    copy: Side,
    found: Side,
    percent: number,
    dispute?: Link['dispute'],
  ): void {
    const used = ownerOf(found);
    const twins = used.versions
      .filter((version) => version === found.version || !isClearlyBefore(copy.version, version))
      .flatMap((version) =>
        version.upload.files.filter(({ hash }) => hash === copy.file.hash).map((file) => ({ version, file })),
      );
    const twin = twins.findLast(({ version }) => version.timing !== 'late') ?? twins.at(-1);
    const isSame =
      twin !== undefined || (found.file.hash === copy.file.hash && !copy.file.hash.startsWith('in '));
    const original = twin ? { ...found, ...twin, path: twin.file.path } : found;
    links.push({
      user: ownerOf(copy),
      used,
      version: original.version.number,
      topic: original.version.upload.manifest.topic,
      kind,
      state: isSame ? 'unmodified' : 'edited',
      evidence: [evidenceFor(copy, original, isSame ? 100 : percent, isSame)],
      idle: copy.medium === 'code' && !copy.loaded ? 'not-loaded' : undefined,
      illustration: copy.illustration,
      dispute,
    });
  }

  /** Of several who may be the author, those that the receipts or the copy itself point to. */
  function favouredAmong(claimants: Holder[], holder: Holder, copy: Side, original: Work): Holder[] {
    const dependencies = namesOf(copy.version);
    const isFirst = ({ version }: Holder) =>
      !claimants.some(
        (other) => other.version.team !== version.team && isClearlyBefore(other.version, version),
      );
    const first = claimants.filter(
      (one) => one.version.level.rank < holder.version.level.rank && isFirst(one),
    );
    const open = first.length > 0 ? first : claimants;
    const hints = [
      open.filter(({ version }) => version.team === holder.version.team),
      open.filter(({ version }) => dependencies.includes(version.name)),
      open.filter(({ sighting }) => (sighting?.copy ?? original).file.hash === copy.file.hash),
    ];
    return hints.find((some) => some.length > 0) ?? open;
  }

  for (const [original, group] of groupBy(sightings, (sighting) => sighting.original)) {
    const sure = group.filter(({ certainty }) => certainty === 'sure');
    const holders = new Map<Submission, Holder>([[ownerOf(original), { version: original.version }]]);
    for (const sighting of sure) {
      if (!holders.has(ownerOf(sighting.copy)))
        holders.set(ownerOf(sighting.copy), { version: sighting.copy.version, sighting });
    }
    const all = [...holders.values()];
    const isRival = (a: Holder, b: Holder) => a.version.team !== b.version.team;
    // Those who surely copied it are never its author, so two who copy one engine have not copied each other.
    const authors = all.filter(
      (one) => !all.some((other) => isRival(other, one) && claimOf(other, one) === 'author'),
    );
    const sideOf = ({ sighting }: Holder, shared: Int32Array): Side =>
      sighting ? { ...sighting.copy, shared: sighting.inCopy } : { ...original, shared };

    function settle(holder: Holder, copy: Side, { percent, inOriginal }: Sighting): void {
      const isAuthor = authors.includes(holder);
      const before = isAuthor ? authors.slice(0, authors.indexOf(holder)) : authors;
      const claimants = before.filter((one) => claimOf(one, holder));
      if (isAuthor) {
        const rival = claimants.find((one) => isRival(one, holder));
        if (rival) link('possible-copy', copy, sideOf(rival, inOriginal), percent);
        return;
      }
      // One team's two packages are one claim, and it is the lower that may be used.
      const teams = [...groupBy(claimants, ({ version }) => version.team).values()].map(
        (some) => some.sort((a, b) => a.version.level.rank - b.version.level.rank)[0],
      );
      const favoured = favouredAmong(teams, holder, copy, original);
      const id = links.length;
      for (const author of teams.length > 0 ? teams : all.slice(0, 1)) {
        const isSure = teams.length === 1 && claimOf(author, holder) === 'author';
        const dispute = teams.length > 1 ? { id, favoured: favoured.includes(author) } : undefined;
        link(isSure ? 'copy' : 'possible-copy', copy, sideOf(author, inOriginal), percent, dispute);
      }
    }

    for (const sighting of group.filter(({ copy }) => counts(copy.version))) {
      const copy = { ...sighting.copy, shared: sighting.inCopy };
      if (sighting.certainty === 'sure') settle(holders.get(ownerOf(copy)) as Holder, copy, sighting);
      else link('possible-copy', copy, { ...original, shared: sighting.inOriginal }, sighting.percent);
    }

    // The first to be read may have copied a lower rank that has no receipt.
    const [first] = all as [Holder];
    const { counted } = ownerOf(original);
    const source = all.find((other) => isRival(other, first) && claimOf(other, first) === 'author')?.sighting;
    if (source && counts(counted) && counted.upload.files.some(({ hash }) => hash === original.file.hash))
      settle(first, { ...original, version: counted, shared: source.inOriginal }, source);
  }
  return links;
}
