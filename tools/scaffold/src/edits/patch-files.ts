import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { parse } from 'yaml';
import { phrase } from '../phrase.ts';
import { filesIn, specsOf, textAt } from './installed.ts';

const FOLDERS = ['patches', '.yarn/patches'];

/** patch-package's name, which needs no entry in package.json or in a lockfile. */
export const patchFileFor = (key: string, version: string): string =>
  `patches/${key.replace('/', '+')}+${version}.patch`;

const withoutVersion = (selector: string) => selector.replace(/^\*\*\//, '').replace(/(?<=.)@.*/, '');
const entriesOf = (value: unknown) =>
  Object.entries(value ?? {}).filter((entry): entry is [string, string] => typeof entry[1] === 'string');

function workspaceSettings(folder: string): { patchedDependencies?: unknown } {
  try {
    return { ...parse(textAt(join(folder, 'pnpm-workspace.yaml')), { logLevel: 'error' }) };
  } catch (error) {
    throw new InputError(phrase('bad-workspace', { reason: (error as Error).message }));
  }
}

/**
 * The dependency that a file is named for. `@sara+engine+1.0.0` is patch-package's form, `@sara/engine@1.0.0` npm's,
 * `@sara__engine@1.0.0` pnpm's, `@sara%2Fengine@1.0.0` bun's and `@sara-engine-npm-1.0.0-9f3c` Yarn's.
 */
function namedFor(file: string, keys: string[]): string | undefined {
  const stem = file.replace(/\.patch$/, '');
  const yarns = keys.find((key) => stem.startsWith(`${key.replace('/', '-')}-npm-`));
  return (
    yarns ??
    /^((?:@[^@+]+?(?:[+/]|__|%2f))?[^@+/]+)(?:[@+]\D?\d(?!.*\+\+).*)?$/i
      .exec(stem)?.[1]
      ?.replace(/(?<=^@[^+/]+?)(\+|__|%2f)/i, '/')
  );
}

/** Every patch that scoring counts: its path from the folder, and the dependency that it is for. */
export function findPatchFiles(folder: string): Map<string, string> {
  const manifest = readManifest(folder);
  const specs = specsOf(manifest);
  const found = new Map<string, string>();
  for (const place of FOLDERS.filter((name) => existsSync(join(folder, name)))) {
    for (const file of filesIn(join(folder, place)).sort()) {
      const key = file.endsWith('.patch') && namedFor(file, Object.keys(specs));
      if (key) found.set(`${place}/${file}`, key);
    }
  }
  const settings = [manifest, manifest.pnpm, workspaceSettings(folder)] as {
    patchedDependencies?: unknown;
  }[];
  for (const [selector, file] of settings.flatMap((one) => entriesOf(one?.patchedDependencies)))
    found.set(posix.normalize(file.replaceAll('\\', '/')), withoutVersion(selector));
  for (const [selector, spec] of [specs, manifest.resolutions].flatMap(entriesOf)) {
    const files = /^patch:[^#]*#(.*?)(::.*)?$/.exec(spec)?.[1]?.split('&') ?? [];
    for (const file of files.filter((one) => !one.includes('builtin<')))
      found.set(
        posix.normalize(file.replace(/^(optional!)?(~\/)?/, '').replace(/%40/g, '@')),
        withoutVersion(selector),
      );
  }
  return found;
}
