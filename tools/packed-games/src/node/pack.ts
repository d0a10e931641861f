import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { variantsUnder } from '@manyhands/arena';
import { type Bundled, type BundleSettings, bundlePackage } from '@manyhands/checker/bundle';
import type { ArtPack } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { appFiles, entriesOf, gameEntriesOf, type Manifest, targetOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { lookup } from 'mrmime';
import { readdressed } from '../art.ts';
import type { PackedGame } from '../types.ts';
import { phrase, surveyOf } from './survey.ts';

export interface PackSettings extends Pick<BundleSettings, 'contracts'> {
  /** Folders that stand for the packages that it imports, by name. */
  dependencies?: Readonly<Record<string, string>>;
  /** The contracts that an app's engines keep, by package. The one that it plays decides, in place of `contracts`. */
  engines?: Readonly<Record<string, BundleSettings['contracts']>>;
  /** Of errors. */
  language?: string;
}

export interface Packed {
  games: PackedGame[];
  /** Its packs, whole, with every file as a `data:` URL. */
  art: ArtPack[];
}

/** Of one package's files of art, counting a file once for each frame that it holds. */
const MOST_ART_BYTES = 64 * 2 ** 20;

async function bundleOf(folder: string, imports: string[], settings: PackSettings) {
  const bundled = await bundlePackage(folder, { ...settings, imports });
  if (bundled.ok) return bundled;
  const { message = '', file = 'package.json', line } = bundled.problems[0] ?? {};
  throw new InputError(message, { file: join(folder, file), line });
}

/** An app's config, or else the package's entries. One that no game needs may be a program for Node alone. */
async function bundleOwn(folder: string, manifest: Manifest, settings: PackSettings) {
  const config =
    manifest.manyhands?.kind === 'app' && appFiles('config').find((path) => existsSync(join(folder, path)));
  if (config) return { ...(await bundleOf(folder, [`./${config}`], settings)), imports: [] };
  const [all = [], needed = []] = [entriesOf, gameEntriesOf].map((list) =>
    list(manifest).map((entry) => `./${(targetOf(manifest, entry) ?? entry).replace(/^\.\//, '')}`),
  );
  const whole = async (imports: string[]) => ({ ...(await bundleOf(folder, imports, settings)), imports });
  return whole(all).catch((error) =>
    needed.length && needed.length < all.length ? whole(needed) : Promise.reject(error),
  );
}

async function classicEntry(): Promise<string[]> {
  for (const game of builtInGames)
    if ((await game.load()).description.classic) return [`${game.package}/description`];
  return [];
}

function inliner(folder: string, { fileAt }: Extract<Bundled, { ok: true }>) {
  const known = new Map<string, string>();
  let bytes = 0;
  return (src: string) => {
    if (src.startsWith('data:')) return src;
    const file = fileAt(src);
    const type = file && lookup(file);
    if (!file || !type || !/^(image|audio|video)\//.test(type)) return undefined;
    bytes += statSync(file).size;
    if (bytes > MOST_ART_BYTES)
      throw new InputError(phrase('too-much-art', { folder, most: MOST_ART_BYTES / 2 ** 20 }));
    if (!known.has(file)) known.set(file, `data:${type};base64,${readFileSync(file, 'base64')}`);
    return known.get(file);
  };
}

/**
 * Packs the games and the art of a package of any kind. Its code runs only in the sandbox. Throws an `InputError` for
 * what its author must fix.
 */
export async function packGames(folder: string, settings: PackSettings = {}): Promise<Packed> {
  const manifest = readManifest(folder);
  const name = typeof manifest.name === 'string' ? manifest.name : basename(resolve(folder));
  const own = await bundleOwn(folder, manifest, settings);
  let bundled: Extract<Bundled, { ok: true }> = own;
  let survey = await surveyOf(folder, bundled);
  if (!survey.games.length && survey.isEngine && own.imports.length) {
    bundled = await bundleOf(folder, [...own.imports.slice(0, 1), ...(await classicEntry())], settings);
    survey = await surveyOf(folder, bundled);
  }
  const engines = new Map(Object.entries(settings.engines ?? {}));
  const played = survey.games.find(({ engineName }) => engineName)?.engineName;
  const kept = played && (engines.get(played) ?? [...engines.values()][0]);
  if (kept && JSON.stringify(kept.at(-1)) !== JSON.stringify(settings.contracts?.at(-1)))
    return packGames(folder, { ...settings, contracts: kept, engines: {} });

  const { code, map } = bundled;
  const inline = inliner(folder, bundled);
  const packs = survey.art.flatMap((pack) => readdressed(pack, undefined, inline));
  const games = survey.games.map((facts, index): PackedGame => {
    const key = survey.games.length > 1 ? `${name}/${facts.id}` : name;
    const slots = Object.values(facts.presenter.slots ?? {}).flatMap((notes) => Object.keys(notes ?? {}));
    const roots = [...new Set(slots.flatMap((slot) => /^([^/]+)\//.exec(slot)?.[1] ?? []))];
    const artId = roots.includes(facts.id) ? facts.id : (roots[0] ?? facts.id);
    const art = packs.flatMap((pack) => readdressed(pack, [artId, ...roots], (src) => src));
    const about = {
      ...{ ...facts, key, artId, package: name },
      variants: variantsUnder(settings.contracts?.at(-1), facts.id, facts.variants),
      isApp: manifest.manyhands?.kind === 'app',
      hasArt: art.length > 0,
      hash: hash('sha1', JSON.stringify([key, index, code, art, ...(settings.contracts?.slice(-1) ?? [])])),
    };
    return { format: 1, about, index, code, map, art };
  });
  return { games, art: packs };
}
