import ignore from 'ignore';
import { type Files, textOf } from '../../files.ts';

/** Tells what a project's `.gitignore` files keep out of its commits. */
export function ignoredIn(files: Files): (path: string) => boolean {
  const lists = [...files]
    .filter(([path]) => /(^|\/)\.gitignore$/.test(path))
    .sort(([a], [b]) => b.length - a.length)
    .map(([path, bytes]) => ({
      folder: path.slice(0, -'.gitignore'.length),
      rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(textOf(bytes)),
    }));

  /** The nearest list that speaks of it decides. */
  function isListed(path: string): boolean {
    for (const { folder, rules } of lists.filter(
      ({ folder }) => path.startsWith(folder) && path !== folder,
    )) {
      const { ignored, unignored } = rules.test(path.slice(folder.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  return (path) => [...path.matchAll(/\/|$/g)].some(({ index }) => isListed(path.slice(0, index + 1)));
}
