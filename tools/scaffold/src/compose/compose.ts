import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Dependencies, isKit } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { type Created, type Naming, nameFor, savePackage } from '../create/create.ts';
import { readTemplate } from '../create/template.ts';
import { type Files, sorted } from '../create/vendor.ts';
import { refuseIfTaken } from '../create/write.ts';
import { choose, type Picks } from './choice.ts';
import { titleIn, writeConfig } from './config.ts';
import { type Earning, earningsOf } from './earnings.ts';
import type { Gallery, Listing } from './gallery.ts';

export interface NewApp extends Naming {
  /** The page's heading. By default, the one that it has, or the folder's name. */
  title?: string;
  picks: Picks;
  /** Without one, only the kit's parts can be picked. */
  gallery?: Gallery;
  /** Whose app it is. By default, its scope. */
  team?: string;
}

export interface Composed extends Created {
  earnings: Earning[];
  /** Where the config that it had before was put, if it was an app already. */
  earlierConfig?: string;
}

/** Exact, since a patch is made for one version. */
const pinned = (listings: Listing[]): Dependencies =>
  Object.fromEntries(listings.filter(({ name }) => !isKit(name)).map(({ name, version }) => [name, version]));

const isApp = (folder: string) => hasManifest(folder) && readManifest(folder).manyhands?.kind === 'app';

function titleOf(folder: string): string | undefined {
  const config = join(folder, 'config.js');
  return existsSync(config) ? titleIn(readFileSync(config, 'utf8')) : undefined;
}

/** The name starts with a dot, so that scoring does not take the file for source. */
function setConfigAside(folder: string, files: Files): string | undefined {
  const config = join(folder, 'config.js');
  if (!existsSync(config)) return undefined;
  let count = 1;
  while (existsSync(join(folder, `.config-${count}.txt`))) count++;
  files.set(`.config-${count}.txt`, readFileSync(config));
  return `.config-${count}.txt`;
}

/** Writes a new app, or new choices into one that is there. Its package.json records the uses. */
export async function createApp(path: string, settings: NewApp): Promise<Composed> {
  const { gallery, author } = settings;
  const folder = resolve(path);
  const again = isApp(folder);
  if (!again) refuseIfTaken(folder);
  const choice = choose(settings.picks, gallery);
  const [title, earlierTitle] = [settings.title?.trim(), titleOf(folder)];
  const config = writeConfig(title || earlierTitle || basename(folder), choice);
  const { manifest, files } = again
    ? { manifest: readManifest(folder), files: new Map() as Files }
    : readTemplate('app', nameFor(folder, settings, 'app'));
  const earlierConfig = setConfigAside(folder, files);
  files.set('config.js', config.text);

  const { tutorials, ...imported } = choice;
  const listed = (name: string) => gallery?.packages.find((listing) => listing.name === name && !isKit(name));
  const keep = (dependencies: Dependencies = {}, wanted: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(dependencies).filter(([name]) => wanted(name)));
  const kit = ['@manyhands/app-shell', ...config.kit].map((name) => [name, '*']);
  const created = await savePackage(
    folder,
    {
      ...manifest,
      name: again && !settings.name ? manifest.name : nameFor(folder, settings, 'app'),
      // The gallery shows this, so the title goes there until the student writes something else.
      description: title && (!again || manifest.description === earlierTitle) ? title : manifest.description,
      author: manifest.author ?? author,
      dependencies: sorted({
        ...keep(manifest.dependencies, (name) => !listed(name) || listed(name)?.kind === 'tutorial'),
        ...pinned(Object.values(imported).flat()),
      }),
      devDependencies: { ...manifest.devDependencies, ...Object.fromEntries(kit), ...pinned(tutorials) },
    },
    files,
  );

  const followed = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
    .flatMap((name) => listed(name) ?? [])
    .filter(({ kind }) => kind === 'tutorial');
  const team = settings.team ?? created.name.slice(1).split('/')[0] ?? '';
  const chosen = [...new Set([...Object.values(choice).flat(), ...followed])];
  return { ...created, earlierConfig, earnings: earningsOf(chosen, team, gallery, { app: created.name }) };
}
