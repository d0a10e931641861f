import { join } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { carry } from '../away/supply.ts';
import { phrase, say } from '../language.ts';
import { askClass, type Known } from '../points/known.ts';
import { galleryFor } from './gallery.ts';
import { npmInstall } from './terminal.ts';

/** At their latest versions. A tutorial is followed and not imported, so it is only for development. */
async function add(folder: string, typed: string[], known?: Known): Promise<void> {
  const gallery = await galleryFor(known, []);
  const manifest = readManifest(folder);
  for (const name of typed.map((one) => one.trim().toLowerCase().replace(/^@?/, '@'))) {
    const listing = gallery?.packages.find((one) => one.name === name);
    if (!listing) throw new InputError(phrase('install.unknown', { name }));
    const table =
      listing.kind === 'tutorial' || manifest.devDependencies?.[name] ? 'devDependencies' : 'dependencies';
    Object.assign(manifest, { [table]: { ...manifest[table], [name]: listing.version } });
  }
  await writeWhole(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

export async function install(names: string[]): Promise<void> {
  readManifest('.');
  const known = await askClass();
  if (!known) throw new InputError(phrase('install.no-class'));
  if (names.length > 0) await add('.', names, known);
  await carry('.', known);
  if (!npmInstall('.', known)) throw new InputError(phrase('install.failed'));
  console.log(say('install.done'));
}
