import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '@manyhands/package-format/node';
import { KIT_FOLDER, vendorKit } from '../create/vendor.ts';
import { writeFiles } from '../create/write.ts';
import { kitFolders } from './folders.ts';

/** The names that any release has given to the parts in `.kit`. */
const PART = /^\.[a-z-]+(-\d+\.\d+\.\d+)?-[\da-f]{8}(\.tgz|\.tar)?$/;

/** With the indent and the line endings that the student's file has. */
function writtenLike(text: string, manifest: object): string {
  const json = `${JSON.stringify(manifest, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
  return text.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json;
}

/**
 * Gives a project this kit's parts in place of those that it has. It changes only `.kit` and the kit's lines in
 * package.json, and tells whether it changed anything. The project must then be installed again.
 */
export async function updateKit(folder: string): Promise<boolean> {
  const manifest = readManifest(folder);
  const { dependencies, peerDependencies, devDependencies } = manifest;
  const parts = kitFolders();
  const wanted = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => parts.has(name));
  if (wanted.length === 0) return false;

  const { files, devDependencies: specs } = await vendorKit(
    Object.fromEntries(wanted.map((name) => [name, '*'])),
  );
  // Classmates who install the package have the kit from their own projects.
  const anyKit = (needs?: object) =>
    needs &&
    Object.fromEntries(Object.entries(needs).map(([name, spec]) => [name, name in specs ? '*' : spec]));
  const updated = {
    ...manifest,
    dependencies: anyKit(dependencies),
    peerDependencies: anyKit(peerDependencies),
    devDependencies: { ...devDependencies, ...specs },
  };
  const isWhole = [...files.keys()].every((path) => existsSync(join(folder, path)));
  if (isWhole && JSON.stringify(updated) === JSON.stringify(manifest)) return false;

  const text = writtenLike(readFileSync(join(folder, 'package.json'), 'utf8'), updated);
  writeFiles(folder, new Map([...files, ['package.json', text]]));
  for (const name of readdirSync(join(folder, KIT_FOLDER)))
    if (PART.test(name) && !text.includes(`${KIT_FOLDER}/${name}`)) rmSync(join(folder, KIT_FOLDER, name));
  return true;
}
