import { posix } from 'node:path';
import { appFiles } from '@manyhands/package-format';
import type { Import } from './imports.ts';
import { createFinder, INSTALLED } from './paths.ts';
import { isScript } from './roles.ts';
import type { Source } from './sources.ts';

/**
 * The config that `manyhands build` starts an app from, and the files that it and the app's own page lead to. Other
 * entries of its manifest are not played, and nor are pages that nothing links to. Gives nothing for an app that starts otherwise.
 */
export function playedFiles(sources: Source[]): { config?: Source; files: Set<Source> } | undefined {
  const find = createFinder(sources);
  const first = (paths: string[]) => paths.flatMap((path) => find.at(path) ?? [])[0];
  const config = first(appFiles('config'));
  const starts = [config ?? first(appFiles('main')), find.at('index.html')];
  const files = new Set(starts.flatMap((start) => start ?? []));

  function targetsOf({ path }: Source, { specifier, form }: Import): Source[] {
    if (form === 'mention' || form === 'computed' || INSTALLED.test(specifier)) return [];
    if (form === 'prefix') return find.under(`${posix.dirname(path)}/${specifier}`);
    const found = find.fromAbove(path, specifier.replace(/^[@~#]\/|^[#$]/, ''));
    // To name a script is not to run it.
    return found && !(form === 'path' && isScript(found.path)) ? [found] : [];
  }

  for (const file of files)
    for (const target of file.imports.flatMap((found) => targetsOf(file, found))) files.add(target);
  return files.size > 0 ? { config, files } : undefined;
}
