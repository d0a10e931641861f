import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isKit } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import { kitFolders } from '@manyhands/scaffold';

export const folderOf = (name: string, from = '.') => findInstalled(`${name}/`, from) as string;

/** The tools' code is in the worker's script. These are the files that it reads. */
const TOOLS = {
  '@manyhands/scaffold': {
    read: /^(package\.json$|templates\/|dist\/page\/|dist\/kit-games\.json$)/,
    libraries: ['@fontsource-variable/heebo', '@fontsource-variable/vazirmatn'],
  },
  '@manyhands/checker': { read: /^(package\.json$|dist\/probes\/)/, libraries: [] },
  // A preview's page imports it.
  '@manyhands/package-format': { read: /^(package\.json$|dist\/.*\.js$)/, libraries: ['resolve.exports'] },
};
const UNREAD = /\.map$|\.md$|^src\//;

function* pathsIn(folder: string, start = ''): Generator<string> {
  for (const name of readdirSync(join(folder, start)).sort()) {
    if (name === 'node_modules') continue;
    if (statSync(join(folder, start, name)).isDirectory()) yield* pathsIn(folder, `${start}${name}/`);
    else yield start + name;
  }
}

/** The kit as it is installed on the worker's disk, by whole paths. Each package has its outside libraries inside it. */
export function kitFiles(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  function add(folder: string, place: string, isWanted: (path: string) => boolean, libraries?: string[]) {
    for (const path of pathsIn(folder))
      if (isWanted(path)) files.set(`${place}/${path}`, readFileSync(join(folder, path)));
    for (const name of libraries ?? Object.keys(readManifest(folder).dependencies ?? {}))
      if (!isKit(name))
        add(folderOf(name, folder), `${place}/node_modules/${name}`, (path) => !UNREAD.test(path));
  }
  for (const [name, folder] of kitFolders()) {
    // With no list of files, npm publishes them all.
    const { files: listed = readdirSync(folder) } = readManifest(folder);
    const published = ['package.json', 'README.md', ...listed];
    const isPublished = (path: string) => published.some((one) => `${path}/`.startsWith(`${one}/`));
    add(folder, `/node_modules/${name}`, (path) => isPublished(path) && !path.endsWith('.map'));
  }
  for (const [name, { read, libraries }] of Object.entries(TOOLS))
    add(folderOf(name), `/node_modules/${name}`, (path) => read.test(path), libraries);
  return files;
}
