import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '@manyhands/languages';
import { type Dependencies, isKit } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { type Created, type Naming, nameFor, savePackage } from '../create/create.ts';
import { readTemplate, type Template } from '../create/template.ts';
import { type Files, sorted } from '../create/vendor.ts';
import { refuseIfTaken } from '../create/write.ts';
import { findEdits } from '../edits/edits.ts';
import type { Download } from '../edits/originals.ts';
import { phrase } from '../phrase.ts';
import { type Choice, choose, NO_CHOICE, type Picks } from './choice.ts';
import { type EarlierApp, namedIn, readApp } from './earlier.ts';
import { type Earning, earningsOf, gamesOf } from './earnings.ts';
import type { Gallery, Listing } from './gallery.ts';
import { CLASSIC_GAME } from './kit-game.ts';
import { merge, type Untouched } from './merge.ts';
import { readScript } from './script.ts';
import { type AppStart, picksFileOf, writePicks } from './starts.ts';

export interface NewApp extends Naming {
  /** By default, the one that it has, or `config`. */
  start?: AppStart;
  /** The page's heading. By default, the one that it has, or the folder's name. */
  title?: string;
  picks: Picks;
  /** Without one, only the kit's parts can be picked. */
  gallery?: Gallery;
  /** Whose app it is. By default, its scope. */
  team?: string;
  /** Fetches a classmate's package, to tell whether the student has edited it. */
  download?: Download;
  /** Refuses a folder that holds an app already. */
  mustBeNew?: boolean;
}

export interface Composed extends Created {
  start: AppStart;
  /** The file that holds the picks. */
  file: string;
  /** Whether it was an app already. */
  again: boolean;
  earnings: Earning[];
  untouched: Untouched[];
  /** The app has a page of its own, which does not load `file` yet. */
  isUnloaded: boolean;
  /** The packages that stay at their version, or stay listed, because the student has edited them. */
  edited: string[];
}

const TEMPLATES: Record<AppStart, Template> = {
  config: 'app',
  presenter: 'app-presenter',
  canvas: 'app-canvas',
};

/** What was not picked anew stays, but for the bots and presenters of a game that has gone. */
function withEarlier(picked: Partial<Choice>, earlier: Choice): Choice {
  const games = picked.games && (picked.games.length ? picked.games.flatMap(gamesOf) : [CLASSIC_GAME.id]);
  const fits = ({ provides }: Listing) =>
    !games || provides.some(({ game }) => !game || games.includes(game));
  return {
    ...earlier,
    bots: earlier.bots.filter(fits),
    presenters: earlier.presenters.filter(fits),
    ...picked,
  };
}

/** Of the starts, only a plain config can become another, by files that are added beside it. */
function addedFiles(folder: string, template: Files, start: AppStart, earlier: EarlierApp): Files {
  if (start === earlier.start) return new Map();
  if (earlier.start && (earlier.start !== 'config' || start !== 'presenter'))
    throw new InputError(phrase('other-start', { was: earlier.start, start }));
  const code = [...template].filter(([path]) => /^[^/]+\.(js|html|css)$/.test(path) && path !== 'config.js');
  const taken = code.find(([path]) => existsSync(join(folder, path)));
  if (taken) throw new InputError(phrase('file-taken', { file: taken[0], start }));
  return new Map(code);
}

function rewrite(start: AppStart, title: string, choice: Choice, earlier?: EarlierApp) {
  const fresh = { text: writePicks(start, title, choice), untouched: [] };
  if (!earlier?.script) return fresh;
  const { script, start: was = start, title: wasCalled = '' } = earlier;
  if (script.text === writePicks(was, wasCalled, earlier.choice)) return fresh;
  const base = readScript(writePicks(was, wasCalled, earlier.choice, script), script.file);
  // An earlier pick that the file lacks must not lend its name to a new one.
  const names = {
    words: new Set([...script.words, ...base.words]),
    bindings: [...script.bindings, ...base.bindings],
  };
  return merge(script, base, readScript(writePicks(start, title, choice, names), script.file));
}

/** Writes a new app, or new choices into one that is there. Its package.json records the uses. */
export async function createApp(path: string, settings: NewApp): Promise<Composed> {
  const { gallery, author } = settings;
  const folder = resolve(path);
  const earlier = settings.mustBeNew ? undefined : readApp(folder, gallery);
  if (!earlier) refuseIfTaken(folder);
  const start = settings.start ?? earlier?.start ?? 'config';
  const name = earlier && !settings.name ? readManifest(folder).name : nameFor(folder, settings, 'app');
  const template = readTemplate(TEMPLATES[start], `${name}`);
  const manifest = earlier ? readManifest(folder) : template.manifest;
  const files = earlier ? addedFiles(folder, template.files, start, earlier) : template.files;

  const picked = choose(settings.picks, gallery);
  const choice = withEarlier(picked, earlier?.choice ?? NO_CHOICE);
  const title = settings.title?.trim();
  const heading = title || (earlier?.script ? (earlier.title ?? '') : basename(folder));
  const { text, untouched } = rewrite(start, heading, choice, earlier);
  const file = earlier?.script?.file ?? `${picksFileOf(start)}.js`;
  files.set(file, text);

  const isNamed = namedIn(folder, files);
  const edits = earlier ? (await findEdits(folder, settings.download)).edits.map(({ key }) => key) : [];
  const listed = (name: string) => gallery?.packages.find((listing) => listing.name === name && !isKit(name));
  const had = { ...manifest.dependencies, ...manifest.devDependencies };
  /** Exact, since a patch is made for one version. Only a package that is picked anew moves to its newest. */
  const pinned = (listings: Listing[]): Dependencies =>
    Object.fromEntries(
      listings
        .filter(({ name }) => !isKit(name))
        .map((listing) => {
          const moves = Object.values(picked).flat().includes(listing) && !edits.includes(listing.name);
          return [listing.name, (!moves && had[listing.name]) || listing.version];
        }),
    );
  const { tutorials, ...imported } = choice;
  const wasPicked = (name: string) =>
    Object.values(earlier?.choice ?? {})
      .flat()
      .some((one) => one.name === name);
  const staying = Object.entries(manifest.dependencies ?? {}).filter(
    ([name]) => !wasPicked(name) || isNamed(name) || edits.includes(name),
  );
  const dependencies = sorted({ ...Object.fromEntries(staying), ...pinned(Object.values(imported).flat()) });
  const kit = [
    ...Object.keys(template.manifest.devDependencies ?? {}),
    ...(text.match(/(?<=')@manyhands\/[\w-]+/g) ?? []),
  ];
  const created = await savePackage(
    folder,
    {
      ...manifest,
      name,
      // The gallery shows this, so the title goes there until the student writes something else.
      description:
        title && (!earlier || manifest.description === earlier.title) ? title : manifest.description,
      author: manifest.author ?? author,
      dependencies,
      devDependencies: {
        ...manifest.devDependencies,
        ...Object.fromEntries(kit.map((name) => [name, '*'])),
        ...pinned(tutorials),
      },
    },
    files,
    settings,
  );

  const kept = Object.keys(had)
    .flatMap((name) => listed(name) ?? [])
    .filter(({ name, kind }) => kind === 'tutorial' || isNamed(name));
  const team = settings.team ?? created.name.slice(1).split('/')[0] ?? '';
  const chosen = [...new Set([...Object.values(choice).flat(), ...kept])];
  const edited = edits.filter((name) => name in dependencies);
  return {
    ...created,
    ...{ start, file, untouched, edited, again: !!earlier },
    isUnloaded: earlier?.start === 'canvas' && !earlier.script,
    earnings: earningsOf(chosen, team, gallery, { app: created.name, edited }),
  };
}
