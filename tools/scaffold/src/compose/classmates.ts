// Composing from packages of the teacher's own kinds.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '@manyhands/languages';
import { type Dependencies, isKind, isKit } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { type Created, type Naming, nameFor, savePackage } from '../create/create.ts';
import { readStarter, type Starter } from '../create/starter.ts';
import { type Files, sorted } from '../create/vendor.ts';
import { refuseIfTaken } from '../create/write.ts';
import { findEdits } from '../edits/edits.ts';
import type { Download } from '../edits/originals.ts';
import { phrase } from '../phrase.ts';
import { stampFiles } from '../preview/files.ts';
import { CLASSMATES, importedIn, isEdited, writeClassmates } from './classmates-file.ts';
import { namedIn } from './earlier.ts';
import { type Earning, earningsOf } from './earnings.ts';
import type { Gallery, Listing } from './gallery.ts';

export interface ClassmatesApp extends Naming {
  /** Package names. They take the place of the earlier picks of their kinds. */
  use: readonly string[];
  /** Kinds whose earlier picks go, even if none is picked now. */
  clears?: readonly string[];
  gallery?: Gallery;
  /** The teacher's `starter/app`, for an app that is new. */
  starter?: Starter;
  /** What the gallery says of it. */
  title?: string;
  team?: string;
  download?: Download;
}

export interface ComposedClassmates extends Created {
  again: boolean;
  earnings: Earning[];
  /** Where the student's edited classmates.js was put. */
  setAside?: string;
  /** Whether no other file of the app imports classmates.js. */
  isUnloaded: boolean;
}

const MOST_SUGGESTED = 12;

export const ownKindsOf = (gallery?: Pick<Gallery, 'levels'>): string[] =>
  gallery?.levels.flatMap(({ kinds }) => kinds).filter((kind) => !isKind(kind)) ?? [];

/** The class's packages of some kinds, the most used first. */
export const offersOfKinds = (kinds: readonly string[], gallery?: Gallery): Listing[] =>
  (gallery?.packages ?? [])
    .filter(({ name, kind }) => kinds.includes(kind) && !isKit(name))
    .sort((a, b) => b.users - a.users || (a.name < b.name ? -1 : 1));

/** Throws an `InputError` for a name that cannot be picked. */
export function findClassmates(typed: readonly string[], gallery?: Gallery): Listing[] {
  const offers = offersOfKinds([...ownKindsOf(gallery), 'tutorial', 'art'], gallery);
  const found = typed.map((one) => {
    if (!gallery) throw new InputError(phrase('not-in-kit', { typed: one }));
    const name = one.trim().toLowerCase().replace(/^@?/, '@');
    const offer = offers.find((listing) => listing.name === name);
    if (offer) return offer;
    const other = gallery.packages.find((listing) => listing.name === name);
    const problem = other
      ? phrase('not-a-part', { name, kind: other.kind })
      : phrase('not-in-gallery', { typed: one });
    const list = offers
      .slice(0, MOST_SUGGESTED)
      .map((listing) => listing.name)
      .join(', ');
    const end = offers.length > MOST_SUGGESTED ? ', …' : '.';
    throw new InputError(list ? phrase('pick-from', { problem, list, end }) : problem);
  });
  return [...new Set(found)];
}

const textIn = (folder: string) =>
  existsSync(join(folder, CLASSMATES)) ? readFileSync(join(folder, CLASSMATES), 'utf8') : undefined;

/** The names of the packages that an app's classmates.js has. */
export const classmatesIn = (folder: string): string[] => importedIn(textIn(folder) ?? '');

/** The name starts with a dot, so that scoring does not take the file for source. */
function setAside(folder: string, text: string, files: Files): string {
  let count = 1;
  while (existsSync(join(folder, `.classmates-${count}.txt`))) count++;
  files.set(`.classmates-${count}.txt`, text);
  return `.classmates-${count}.txt`;
}

/** Writes a new app from the teacher's starter, or new picks into one that is there. It changes no other code. */
export async function composeClassmates(path: string, settings: ClassmatesApp): Promise<ComposedClassmates> {
  const { gallery, starter, title } = settings;
  const folder = resolve(path);
  const again = hasManifest(folder) && readManifest(folder).manyhands?.kind === 'app';
  if (!again) refuseIfTaken(folder);
  const picked = findClassmates(settings.use, gallery);
  const name = again && !settings.name ? readManifest(folder).name : nameFor(folder, settings, 'app');
  const { manifest, files } = again
    ? { manifest: readManifest(folder), files: new Map() as Files }
    : readStarter('app', name, starter, 'app-own');

  const before = again ? textIn(folder) : undefined;
  const had = importedIn(before ?? '');
  const replaced = [...picked.map(({ kind }) => kind), ...(settings.clears ?? [])];
  const listed = (names: string[]) =>
    names.flatMap((one) => gallery?.packages.find((listing) => listing.name === one) ?? []);
  const imported = [
    ...listed(had).filter(({ kind }) => !replaced.includes(kind)),
    ...picked.filter(({ kind }) => kind !== 'tutorial'),
  ];
  const hasChanged = `${imported.map((one) => one.name).sort()}` !== `${had.toSorted()}`;
  // With no gallery, nothing is known of the earlier picks, so they stay.
  const writes = before === undefined || (hasChanged && !!gallery);
  const parts = imported.map(({ name, kind, authors }) => ({ name, kind, by: authors.join(' & ') }));
  const aside =
    writes && before !== undefined && isEdited(before) ? setAside(folder, before, files) : undefined;
  if (writes) files.set(CLASSMATES, writeClassmates(parts));

  const isNamed = namedIn(folder, files);
  const edited = again ? (await findEdits(folder, settings.download)).edits.map(({ key }) => key) : [];
  const staying = Object.entries(manifest.dependencies ?? {}).filter(
    ([one]) => !had.includes(one) || isNamed(one) || edited.includes(one),
  );
  // Exact, since a patch is made for one version.
  const pinned = (listings: Listing[]): Dependencies =>
    Object.fromEntries(
      listings.filter((one) => !edited.includes(one.name)).map((one) => [one.name, one.version]),
    );
  const tutorials = picked.filter(({ kind }) => kind === 'tutorial');
  const dependencies = sorted({
    ...Object.fromEntries(staying),
    ...pinned(picked.filter((one) => !tutorials.includes(one))),
  });
  const devDependencies =
    tutorials.length > 0 ? { ...manifest.devDependencies, ...pinned(tutorials) } : manifest.devDependencies;
  const description = title?.trim() || manifest.description;
  const author = (again && manifest.author) || settings.author;
  const created = await savePackage(
    folder,
    { ...manifest, name, description, author, dependencies, devDependencies },
    files,
    settings,
  );

  const followed = listed(Object.keys(devDependencies ?? {})).filter(({ kind }) => kind === 'tutorial');
  const team = settings.team ?? name.slice(1).split('/')[0] ?? '';
  return {
    ...created,
    again,
    setAside: aside,
    isUnloaded: !isImported(folder),
    earnings: earningsOf([...imported, ...followed], team, gallery, { app: name, edited }),
  };
}

const isImported = (folder: string) =>
  [...stampFiles(folder).keys()]
    .filter((path) => /\.([cm]?[jt]sx?|html)$/.test(path) && !path.startsWith('dist/'))
    .some((path) => /['"`][./]*\/classmates(\.js)?['"`]/.test(readFileSync(join(folder, path), 'utf8')));
