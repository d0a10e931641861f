import type { Link } from '../model.ts';
import { isScript } from '../uses/tokens.ts';
import type { Match, Work } from './library.ts';

/** Everything that some packages bring along into a bundle: what they use, and what that uses. */
export function broughtAlong(names: string[], linksOf: Map<string, Link[]>): Set<string> {
  const all = new Set(names);
  for (const name of all) {
    for (const { used } of linksOf.get(name) ?? []) all.add(used);
  }
  return all;
}

/** A bundle under any name: a script that nothing imports, which holds the package's own importing source. */
export function isBundle(work: Work, works: Work[], importers: Set<string>): boolean {
  const { source, print } = work;
  if (source.role === 'built') return true;
  if (source.imported || importers.has(source.path)) return false;
  const importing = works.filter(({ source: { path } }) => importers.has(path) && isScript(path));
  const details = new Set(importing.length > 0 ? print.detail : []);
  return importing.some((other) => {
    const size = (keep: (detail: number) => boolean) =>
      other.print.detail.reduce(
        (total, detail, i) => total + (keep(detail) ? (other.print.size[i] as number) : 0),
        0,
      );
    const inside = size((detail) => details.has(detail));
    return inside >= 6 && inside >= 0.6 * size(() => true);
  });
}

/** Two builds are alike when both bundle the same library from outside the class. */
export function mayShareLibrary(
  { copy, original, likeness }: Match,
  isClassPackage: (name: string) => boolean,
): boolean {
  const theirs = original.owner.upload.manifest.dependencies;
  return (
    copy.source.role === 'built' &&
    original.source.role === 'built' &&
    (likeness !== undefined || copy.owner.level.rank === original.owner.level.rank) &&
    [...copy.owner.upload.manifest.dependencies.keys()].some(
      (name) => theirs.has(name) && !isClassPackage(name),
    )
  );
}
