import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch, parsePatch, reversePatch, type StructuredPatch } from 'diff';
import { InputError } from '../errors.ts';
import { findInstalled, readManifest } from '../manifest.ts';

export interface Patches {
  /** The names of the packages that are patched. */
  packages: Set<string>;
  /** By path, what a file must hold when its patch has not been installed. */
  pending: Map<string, string>;
}

/** `@sara+engine+1.0.0.patch` is patch-package's name, and `@sara__engine@1.0.0.patch` is pnpm's. */
const PATCH_PACKAGE = /^((?:@[^+]+\+)?[^+]+)\+\d.*\.patch$/;
const PNPM = /^((?:@[^@]+?__)?[^@]+?)(?:@\d.*)?\.patch$/;

const withLf = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

function patchedName(folder: string, file: string): string | undefined {
  const name = PATCH_PACKAGE.exec(file)?.[1];
  if (name) return name.replace('+', '/');
  // pnpm uses only the patches that its settings list.
  const settings = ['package.json', 'pnpm-workspace.yaml']
    .map((name) => join(folder, name))
    .filter(existsSync);
  const listed = settings.some((path) => withLf(path).includes(`patches/${file}`));
  return listed ? PNPM.exec(file)?.[1]?.replace('__', '/') : undefined;
}

/** The patched text; `undefined` if it is patched already; `false` if the patch is for other text. */
function patched(text: string, patch: StructuredPatch): string | undefined | false {
  return applyPatch(text, reversePatch(patch)) === false ? applyPatch(text, patch) : undefined;
}

/**
 * Scoring counts a patch as an edit whether or not anyone installed it, so a build must have it too.
 * Nothing in node_modules is changed.
 */
export function readPatches(folder: string): Patches {
  const patches: Patches = { packages: new Set(), pending: new Map() };
  const files = existsSync(join(folder, 'patches')) ? readdirSync(join(folder, 'patches')).sort() : [];
  for (const file of files) {
    const name = patchedName(folder, file);
    const installed = name && findInstalled(name, folder);
    if (!name || !installed) continue;
    patches.packages.add(name);
    const misfit = (why: string) =>
      new InputError(`patches/${file} does not fit ${name} ${readManifest(installed).version}: ${why}`);

    let changes: StructuredPatch[];
    try {
      changes = parsePatch(withLf(join(folder, 'patches', file)));
    } catch (error) {
      throw misfit(`${(error as Error).message}. Make the patch again.`);
    }
    for (const change of changes.filter(
      ({ hunks, newFileName }) => hunks.length && newFileName !== '/dev/null',
    )) {
      const inside = `${change.newFileName}`.replace(/^b\//, '').replace(`node_modules/${name}/`, '');
      const path = join(installed, inside);
      if (!existsSync(path))
        throw misfit(
          `it has no ${inside}. If the patch adds that file, run "npx patch-package" or "pnpm install".`,
        );
      const text = patched(patches.pending.get(path) ?? withLf(path), change);
      if (text === false) throw misfit(`${inside} has other lines. Make the patch again for this version.`);
      if (text !== undefined) patches.pending.set(path, text);
    }
  }
  return patches;
}
