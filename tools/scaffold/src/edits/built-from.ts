import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { isKit } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { asJson } from '../json.ts';
import { declareEdits, type Edits } from './edits.ts';
import { comparable, installedIn } from './installed.ts';
import type { Download } from './originals.ts';
import type { Patches } from './patches.ts';

export const BUILT_FROM = 'built-from.json';

type Packages = Record<string, { version: string; edited: boolean; files: Record<string, string> }>;

const asRecord = (packages: Packages, bundle?: string) => asJson({ format: 1, bundle, packages });

function packageAround(folder: string): string | undefined {
  const manifest = hasManifest(folder) ? readManifest(folder) : undefined;
  if (manifest?.name && manifest.version) return folder;
  return dirname(folder) === folder ? undefined : packageAround(dirname(folder));
}

/**
 * What scoring needs to know of a build: the version of each package outside the kit, what was bundled of it, and the
 * script that came out.
 */
export function builtFrom(
  app: string,
  inputs: string[],
  { packages: patched, pending }: Patches,
  script: string,
): string {
  const installed = installedIn(app);
  const direct = installed.map(({ folder }) => folder);
  const filesOf = new Map<string, Record<string, string>>();
  for (const file of [...new Set(inputs.map((input) => input.replace(/\?url$/, '')))].sort()) {
    if (!pending.has(file) && !existsSync(file)) continue;
    const isIn = (folder: string) =>
      file.startsWith(folder + sep) && !file.slice(folder.length).includes(`${sep}node_modules${sep}`);
    const folder = direct.find(isIn) ?? packageAround(dirname(file));
    if (!folder || folder === app) continue;
    const files = filesOf.get(folder) ?? {};
    const contents = pending.get(file) ?? comparable(file, readFileSync(file));
    files[relative(folder, file).replaceAll(sep, '/')] = hash('sha256', contents, 'base64');
    filesOf.set(folder, files);
  }
  // Of two versions of one package, the one that the app itself asks for is scored, and an edited one before that.
  const weight = (folder: string) => 2 * +direct.includes(folder) + +patched.has(folder);
  const entries = [...filesOf]
    .sort(([a], [b]) => weight(a) - weight(b))
    .map(([folder, files]) => {
      const { name, version } = installed.find((one) => one.folder === folder) ?? readManifest(folder);
      return [name, { version, edited: patched.has(folder), files }] as const;
    })
    .filter(([name]) => !isKit(`${name}`))
    .sort(([a], [b]) => (a < b ? -1 : +(a > b)));
  return asRecord(
    Object.fromEntries(entries),
    hash('sha256', comparable('app.js', Buffer.from(script)), 'base64'),
  );
}

/**
 * Declares the edits of a package that is not an app. `npm publish` leaves out the patches that npm itself made,
 * so they are also noted in `dist`, as an app's are.
 */
export async function recordEdits(folder: string, download?: Download): Promise<Edits> {
  const found = await declareEdits(folder, download);
  const edited = installedIn(folder).filter(({ key }) => found.edits.some((edit) => edit.key === key));
  const file = join(folder, 'dist', BUILT_FROM);
  if (edited.length === 0) rmSync(file, { force: true });
  else {
    mkdirSync(dirname(file), { recursive: true });
    await writeWhole(
      file,
      asRecord(
        Object.fromEntries(edited.map(({ name, version }) => [name, { version, edited: true, files: {} }])),
      ),
    );
  }
  return found;
}
