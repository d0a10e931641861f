import { posix } from 'node:path';
import { entriesOf } from '../lists.ts';
import type { Evidence, Link, Notes } from '../model.ts';
import type { ClassFolder } from '../read/class-folder.ts';
import { scopeOf } from '../read/manifest.ts';
import type { Submission } from '../read/submissions.ts';
import { readInstallSettings } from './install-settings.ts';
import { createResolver, firstEdit } from './resolve.ts';
import { isBuildOnly, type Source } from './sources.ts';
import { lineFinder } from './tokens.ts';

const packageOf = (specifier: string) =>
  /^(?:.*node_modules\/)?((?:@[^/]+\/)?[^/?#]+)/.exec(specifier)?.[1]?.toLowerCase() ?? '';

/** Where each package name is first imported, by the source and not by its tests. */
function importSites(user: Submission, sources: Source[]): Map<string, Evidence> {
  const shortcuts = entriesOf(user.upload.manifest.json.imports);
  const expand = (specifier: string) => {
    const [, target] =
      shortcuts.find(
        ([key]) => key === specifier || (key.endsWith('*') && specifier.startsWith(key.slice(0, -1))),
      ) ?? [];
    return String(
      [target, ...entriesOf(target).map(([, value]) => value)].find((value) => typeof value === 'string') ??
        specifier,
    );
  };
  const roles = isBuildOnly(sources) ? ['source', 'built'] : ['source'];
  const sites = new Map<string, Evidence>();
  for (const { path, text = '', imports } of sources.filter(({ role }) => roles.includes(role))) {
    let lineAt: ((offset: number) => number) | undefined;
    for (const { specifier, offset } of imports) {
      const name = packageOf(expand(specifier));
      if (sites.has(name) || name.startsWith('.')) continue;
      lineAt ??= lineFinder(text);
      sites.set(name, { kind: 'import', package: user.name, path, line: lineAt(offset) });
    }
  }
  return sites;
}

/** Gives a function that finds a submission's dependencies on the class's packages. */
export function dependencyFinder({ uploads, submissions, students }: ClassFolder, notes: Notes) {
  const byName = new Map(submissions.map((submission) => [submission.name, submission]));
  const teams = new Map(
    students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team] as const)),
  );
  const resolve = createResolver(uploads, submissions);

  return (user: Submission, sources: Source[]): Link[] => {
    const { upload } = user;
    const sites = importSites(user, sources);
    const { alterations, lockedNames } = readInstallSettings(upload, notes);
    const links: Link[] = [];
    const warn = (code: string, of: string) =>
      notes.warnings.push({ code, params: { package: user.name, of } });

    for (const [typedKey, spec] of upload.manifest.dependencies) {
      const key = typedKey.toLowerCase();
      const resolved = resolve(upload, key, spec);
      const name = resolved.name ?? lockedNames.get(typedKey) ?? key;
      const used = byName.get(name);
      const site: Evidence | undefined =
        used?.kind === 'tutorial'
          ? { kind: 'follow', package: user.name, path: 'package.json' }
          : sites.get(key);
      sites.delete(key);
      if (!used) {
        if ((teams.get(scopeOf(name) ?? '') ?? user.team) !== user.team) warn('missing-dependency', name);
        continue;
      }

      const edits = new Map<string, Evidence['kind']>();
      const changed = resolved.files && firstEdit(resolved.files, used);
      if (changed)
        edits.set(
          posix.join(spec.replace(/^\w+:/, '').replace(/^[*^~\d].*/, name), changed.path),
          'override',
        );
      for (const { kind, target, path, base, spec } of alterations) {
        // An override of `$name` only repeats the dependency.
        if ((target !== key && target !== name) || spec.startsWith('$')) continue;
        const instead = kind === 'override' ? resolve(upload, name, spec, base) : {};
        const same = instead.files ? !firstEdit(instead.files, used) : instead.name === name;
        // A lockfile repeats what the manifest says.
        if (!same && ![...edits.values()].includes(kind)) edits.set(path, kind);
      }
      const evidence = [...edits].map(([path, kind]): Evidence => ({ kind, package: user.name, path }));
      links.push({
        user: user.name,
        used: name,
        kind: site ? 'dependency' : 'unused-dependency',
        state: edits.size > 0 ? 'edited' : 'unmodified',
        evidence: site ? [site, ...evidence] : evidence,
      });
    }
    for (const name of sites.keys()) {
      if ((byName.get(name)?.team ?? user.team) !== user.team) warn('undeclared-import', name);
    }
    return links;
  };
}
