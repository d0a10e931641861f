import { isScript } from '../uses/roles.ts';
import type { Source } from '../uses/sources.ts';
import type { Match } from './library.ts';

/** Everything that some packages bring along into a bundle: what they use, and what that uses. */
export function broughtAlong(names: Iterable<string>, usedBy: Map<string, Set<string>>): Set<string> {
  const all = new Set(names);
  for (const name of all) {
    for (const used of usedBy.get(name) ?? []) all.add(used);
  }
  return all;
}

const importsPackage = ({ imports }: Source) =>
  imports.some(({ form, specifier }) => form === 'module' && /^[@\w]/.test(specifier));

/** A bundle under any name: a script that nothing imports, which holds the package's own importing source. */
export function isBundle(source: Source, sources: Source[]): boolean {
  if (source.role === 'built') return true;
  if (source.imported || importsPackage(source)) return false;
  const importing = sources.filter((other) => importsPackage(other) && isScript(other.path));
  const details = new Set(importing.length > 0 ? source.print.detail : []);
  return importing.some(({ print }) => {
    const size = (keep: (detail: number) => boolean) =>
      print.detail.reduce((total, detail, i) => total + (keep(detail) ? (print.size[i] as number) : 0), 0);
    const inside = size((detail) => details.has(detail));
    return inside >= 6 && inside >= 0.6 * size(() => true);
  });
}

/** Two builds are alike when both bundle the same library from outside the class. */
export function mayShareLibrary(
  { copy, original, likeness }: Match,
  isClassPackage: (name: string) => boolean,
): boolean {
  const theirs = original.version.upload.manifest.dependencies;
  return (
    copy.role === 'built' &&
    original.role === 'built' &&
    (likeness !== undefined || copy.version.level.rank === original.version.level.rank) &&
    [...copy.version.upload.manifest.dependencies.keys()].some(
      (name) => theirs.has(name) && !isClassPackage(name),
    )
  );
}
