import { load } from '../load.ts';
import { byNumber, type Version } from '../read/versions.ts';
import { gamesOfBot, gamesOfPack } from './game-fit.ts';

function allows(range: string, { number }: Version): boolean {
  const satisfies: typeof import('semver/functions/satisfies.js') = load('semver/functions/satisfies');
  return number === range || satisfies(number, range, { loose: true });
}

/** What decides whether a use of a version earns its user anything. */
const standing = (version: Version) =>
  JSON.stringify([
    version.level.id,
    version.upload.manifest.topic,
    version.kind === 'art' && gamesOfPack(version),
    version.kind === 'bot' && [...new Set(gamesOfBot(version))].sort(),
  ]);

/** The version that a lockfile names, or else the highest that the range allows. */
export function whichVersion(
  versions: [Version, ...Version[]],
  user: Version,
  range = '*',
  locked?: string,
): Version {
  if (versions.length === 1) return versions[0];
  const highestFirst = versions.toSorted((a, b) => byNumber(b, a));
  const inRange = highestFirst.filter((version) => allows(range, version));
  // Where the range names nothing at hand, the nearest guess is the latest that came in time.
  const inTime = highestFirst.filter(({ timing }) => timing !== 'late');
  const allowed = [inRange, inTime].find(({ length }) => length > 0) ?? highestFirst;
  const pinned = (inRange.length > 0 ? inRange : highestFirst).find(({ number }) => number === locked);
  const highest = allowed[0] as Version;
  const cameLater = ({ from }: Version) => (user.receipts.at(-1) ?? Infinity) < from;
  if (pinned || !cameLater(highest)) return pinned ?? highest;
  // An author cannot take a user's points away by publishing something else under the same name.
  const then = allowed.find((version) => !cameLater(version)) ?? (allowed.at(-1) as Version);
  return standing(then) === standing(highest) ? highest : then;
}
