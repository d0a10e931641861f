import { basename, resolve } from 'node:path';
import type { Contract } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import type { Manifest } from '@manyhands/package-format';
import { asJson } from '../json.ts';
import { phrase } from '../phrase.ts';
import { followContract } from './contract.ts';
import { packageName, slug } from './names.ts';
import { type ForGame, readTemplate, type Template } from './template.ts';
import { type Files, vendorKit } from './vendor.ts';
import { refuseIfTaken, startRepository, writeFiles } from './write.ts';

export interface Naming {
  /** With or without a scope. By default, the folder's. */
  name?: string;
  /** The student's id or team, for a name that has none. `me` by default. */
  scope?: string;
  author?: string;
  /** For a place that has the kit and builds for itself, as the workshop does: no `.kit` folder, and no first build. */
  isBare?: boolean;
}

export interface NewPackage extends Naming {
  template: Template;
  /** The template's own by default. */
  kind?: string;
  /** A tutorial's. */
  topic?: string;
  /** For a bot or an art pack. By default it is for the game of the class contract. */
  game?: ForGame;
  /** The class's. An engine starts with its numbers, and with an empty function for each that it requires. */
  contract?: Contract;
}

export interface Created {
  name: string;
  folder: string;
  /** `false` where git is not installed. */
  git: boolean;
  /** Whether it has anything to install. */
  needsInstall: boolean;
}

export const nameFor = (folder: string, { name, scope }: Naming, otherwise: string): string =>
  packageName(name ?? (slug(basename(folder)) || otherwise), scope);

/** Writes a package with the parts of the kit that its devDependencies name. */
export async function savePackage(
  folder: string,
  manifest: Manifest,
  files: Files,
  { isBare }: Naming,
): Promise<Created> {
  const { files: kit, devDependencies } = await vendorKit(manifest.devDependencies ?? {}, isBare);
  const needs = Object.keys(devDependencies).length > 0;
  const whole = asJson(needs ? { ...manifest, devDependencies } : manifest);
  writeFiles(folder, new Map([...files, ...kit, ['package.json', whole]]));
  const needsInstall = needs || Object.keys(manifest.dependencies ?? {}).length > 0;
  return { name: manifest.name, folder, git: startRepository(folder), needsInstall };
}

/** Makes a package from a template, in a folder that is new or empty. */
export async function createPackage(path: string, settings: NewPackage): Promise<Created> {
  const { template, kind, author, topic, game, contract } = settings;
  const folder = resolve(path);
  refuseIfTaken(folder);
  if (topic !== undefined && template !== 'tutorial') throw new InputError(phrase('topic-for-tutorial'));
  if (game && template !== 'bot' && template !== 'art') throw new InputError(phrase('game-for-guest'));
  if (game && template === 'art' && !game.slots?.pictures)
    throw new InputError(phrase('no-slots', { name: game.package }));
  const { manifest, files } = readTemplate(
    template,
    nameFor(folder, settings, template),
    game,
    settings.isBare,
  );
  if (template === 'engine' && contract) followContract(files, contract);
  const manyhands = {
    ...manifest.manyhands,
    ...(kind && { kind }),
    ...(topic?.trim() && { topic: topic.trim().toLowerCase() }),
  };
  const devDependencies = game
    ? { ...manifest.devDependencies, [game.package]: game.spec }
    : manifest.devDependencies;
  return savePackage(folder, { ...manifest, manyhands, author, devDependencies }, files, settings);
}
