import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isKit, type Manifest } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';

export interface Installed {
  /** The name that it is imported by, which an alias makes different from `name`. */
  key: string;
  name: string;
  version: string;
  /** What package.json asks for. */
  spec: string;
  folder: string;
  /** Its `manyhands.kind`. A library has none. */
  kind?: string;
  /** Whether it is a link to a folder of the student's, and not a copy that a package manager made. */
  isLinked: boolean;
}

export const specsOf = (manifest: Manifest): Record<string, string> => ({
  ...manifest.peerDependencies,
  ...manifest.devDependencies,
  ...(manifest.optionalDependencies as object),
  ...manifest.dependencies,
});

/** A package's direct dependencies that are installed, without the kit. */
export function installedIn(folder: string): Installed[] {
  return Object.entries(specsOf(readManifest(folder))).flatMap(([key, spec]) => {
    const found = !isKit(key) && findInstalled(key, folder);
    if (!found) return [];
    const { name: claimed = key, version, manyhands } = readManifest(found);
    // The installed package.json can be edited too, so a name from a registry is taken from what was asked for.
    const name = /^npm:(@?[^@]+)/.exec(`${spec}`)?.[1] ?? (/[:/]/.test(`${spec}`) ? claimed : key);
    const isLinked = !found.split(sep).includes('node_modules');
    return { key, name, version, spec: `${spec}`, folder: found, kind: manyhands?.kind, isLinked };
  });
}

/** The paths of a package's own files, with `/`. */
export const filesIn = (folder: string, prefix = ''): string[] =>
  readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|\.git)$/.test(entry.name)) return [];
    return entry.isDirectory()
      ? filesIn(folder, `${prefix}${entry.name}/`)
      : entry.isFile()
        ? prefix + entry.name
        : [];
  });

const SOURCE = /\.([cm]?[jt]sx?|json|html?|css|svg|md|ya?ml|patch)$/i;

/** A file as scoring compares it: text has LF line endings and no byte-order mark, and anything else stays bytes. */
export function comparable(path: string, bytes: Buffer): string | Buffer {
  const utf8 = isUtf8(bytes);
  if (!SOURCE.test(path) && (!utf8 || bytes.includes(0))) return bytes;
  return bytes
    .toString(utf8 ? 'utf8' : 'latin1')
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
}

/** Empty if there is no such file. */
export const textAt = (path: string): string =>
  existsSync(path) ? `${comparable(path, readFileSync(path))}` : '';
