import { createHash } from 'node:crypto';
import { type Dependencies, isKit } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { kitFolders } from '../kit/folders.ts';
import { packFolder } from '../kit/pack.ts';

export type Files = Map<string, string | Buffer>;

export const KIT_FOLDER = '.kit';

/**
 * The kit is on no public registry, so a package carries the parts that it needs. They are
 * devDependencies, which nobody who installs the package fetches. Scoring knows them by their names,
 * and Yarn 1 takes no other ending than .tgz.
 */
export async function vendorKit(
  wanted: Dependencies,
  byVersion = false,
): Promise<{ files: Files; devDependencies: Dependencies }> {
  const files: Files = new Map();
  const specs = { ...wanted };
  for (const [name, folder] of kitFolders(Object.keys(wanted).filter(isKit))) {
    if (byVersion) {
      specs[name] = `^${readManifest(folder).version}`;
      continue;
    }
    const { version, tarball } = await packFolder(folder);
    // Lockfiles remember a path's content, so another kit needs another path.
    const hash = createHash('sha256').update(tarball).digest('hex').slice(0, 8);
    const path = `${KIT_FOLDER}/.${name.split('/')[1]}-${version}-${hash}.tgz`;
    files.set(path, tarball);
    specs[name] = `file:${path}`;
  }
  return { files, devDependencies: sorted(specs) };
}

export const sorted = (dependencies: Dependencies): Dependencies =>
  Object.fromEntries(Object.entries(dependencies).sort(([a], [b]) => (a < b ? -1 : 1)));
