import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError, type Wording } from '@manyhands/languages';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import { applyPatch, parsePatch, reversePatch, type StructuredPatch } from 'diff';
import { phrase } from '../phrase.ts';
import { comparable, textAt } from './installed.ts';
import { hasIntegrity } from './originals.ts';
import { findPatchFiles, patchFileFor } from './patch-files.ts';

export interface Patch {
  /** From the student's folder. */
  file: string;
  /** By the path of the installed file. */
  changes: [string, StructuredPatch][];
}

export interface Patches {
  /** By the folder of the installed package. */
  packages: Map<string, Patch[]>;
  /** By path, what a file must hold when its patch has not been installed. */
  pending: Map<string, string | Buffer>;
}

/** The first line of a patch that was made from an edit in node_modules. */
export const MADE_HERE = '# Made by manyhands from an edit in node_modules.';

/** Carries a file that has no lines to compare, such as a picture. Other tools take it for a comment. */
export const wholeFileLine = (path: string, replaces: string, contents: string | Buffer): string =>
  `# Whole file ${path} in place of ${replaces}: ${Buffer.from(contents).toString('base64')}\n`;

const WHOLE_FILE = /^# Whole file (.+) in place of (sha512-\S+): /;

/** Only the author's own file is replaced. Any other is the student's, and is newer than the patch. */
function addWholeFiles({ pending }: Patches, text: string, key: string, installed: string): void {
  for (const line of text.split('\n')) {
    const [start, name, replaces = ''] = WHOLE_FILE.exec(line) ?? [];
    const path = join(installed, `${name}`.replace(`node_modules/${key}/`, ''));
    if (!start || !path.startsWith(installed + sep)) continue;
    const now = pending.get(path) ?? (existsSync(path) ? comparable(path, readFileSync(path)) : '');
    if (hasIntegrity(replaces, now))
      pending.set(path, comparable(path, Buffer.from(line.slice(start.length), 'base64')));
  }
}

/** The patched text; `undefined` if it is patched already; `false` if the patch is for other text. */
function patched(text: string, patch: StructuredPatch): string | undefined | false {
  const forward = applyPatch(text, patch);
  if (applyPatch(text, reversePatch(patch)) === false) return forward;
  // A patch that fits both ways only adds or only removes lines, and the text has those lines.
  return forward !== false && forward.length < text.length ? forward : undefined;
}

/**
 * Scoring counts a patch as an edit whether or not anyone installed it, so a build must have it too.
 * Nothing in node_modules is changed. `only` is the one dependency whose patches are wanted.
 */
export function readPatches(folder: string, only?: string): Patches {
  const patches: Patches = { packages: new Map(), pending: new Map() };
  const all = [...findPatchFiles(folder)].map(([file, key]) => ({
    file,
    key,
    text: textAt(join(folder, file)),
  }));
  // An edit by hand was made on top of the other patches.
  all.sort((a, b) => +a.text.startsWith(MADE_HERE) - +b.text.startsWith(MADE_HERE));
  for (const { file, key, text } of all) {
    const installed = findInstalled(key, folder);
    if (!installed || key !== (only ?? key)) continue;
    if (!existsSync(join(folder, file))) throw new InputError(phrase('patch.missing', { file, name: key }));
    const { version } = readManifest(installed);
    const versionOf = (name: string) => /[@+-](\d+\.\d+\.\d+)/.exec(name)?.[1] ?? version;
    const hasOwn = all.some((other) => other.key === key && other.file.includes(version));
    if (
      !text.trim() ||
      (hasOwn && !`${version}-`.startsWith(`${versionOf(file)}-`) && versionOf(file) !== version)
    )
      continue;
    const misfit = (why: Wording) =>
      new InputError(phrase('patch.misfit', { file, name: key, version, why }));

    let parsed: StructuredPatch[];
    try {
      parsed = parsePatch(text);
    } catch (error) {
      throw misfit(phrase('patch.unreadable', { reason: (error as Error).message }));
    }
    const changes: Patch['changes'] = [];
    for (const change of parsed.filter(
      ({ hunks, newFileName }) => hunks.length && newFileName !== '/dev/null',
    )) {
      const inside = `${change.newFileName}`.replace(/^b\//, '').replace(`node_modules/${key}/`, '');
      const path = join(installed, inside);
      const isThere = existsSync(path) || patches.pending.has(path);
      if (!path.startsWith(installed + sep) || (!isThere && change.oldFileName !== '/dev/null'))
        throw misfit(phrase('patch.no-file', { path: inside }));
      changes.push([path, change]);
      if (isThere && change.oldFileName === '/dev/null') continue;
      const result = patched(`${patches.pending.get(path) ?? textAt(path)}`, change);
      // When the student has edited the same lines again, the newer edit is the one that is meant.
      if (result === false && !(text.startsWith(MADE_HERE) && file === patchFileFor(key, version)))
        throw misfit(phrase('patch.other-lines', { path: inside }));
      if (typeof result === 'string') patches.pending.set(path, result);
    }
    addWholeFiles(patches, text, key, installed);
    patches.packages.set(installed, [...(patches.packages.get(installed) ?? []), { file, changes }]);
  }
  return patches;
}
