// Changes to the lists in a project's package.json.
import { parseManifest } from '@manyhands/package-format';
import { bytesOf } from '../files.ts';

/** Of two that name one package, the later is believed, as in scoring. */
export const FIELDS = [
  'peerDependencies',
  'devDependencies',
  'dependencies',
  'optionalDependencies',
] as const;

type Field = (typeof FIELDS)[number];

function changed(json: Uint8Array | undefined, change: (list: Map<string, unknown>, field: Field) => void) {
  const manifest: Record<string, unknown> = parseManifest(json ?? '');
  for (const field of FIELDS) {
    const list = new Map(Object.entries(Object(manifest[field])));
    const before = JSON.stringify([...list]);
    change(list, field);
    if (JSON.stringify([...list]) === before) continue;
    manifest[field] = list.size
      ? Object.fromEntries([...list].sort(([a], [b]) => (a < b ? -1 : 1)))
      : undefined;
  }
  return bytesOf(`${JSON.stringify(manifest, null, 2)}\n`);
}

export const withDependency = (json: Uint8Array | undefined, into: Field, name: string, version: string) =>
  changed(json, (list, field) => field === into && list.set(name, version));

export const withoutDependency = (json: Uint8Array | undefined, key: string) =>
  changed(json, (list) => list.delete(key));

/** Exact, so that the version that is played is the one that is scored. An alias stays one. */
export const withVersion = (json: Uint8Array | undefined, key: string, name: string, version: string) =>
  changed(json, (list) => list.has(key) && list.set(key, key === name ? version : `npm:${name}@${version}`));
