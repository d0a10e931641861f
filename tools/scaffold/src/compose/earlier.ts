// What an app that is there already is made of. Its own code tells, so an app that was edited by hand is read right.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { appFiles, isKit, type Role } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { stampFiles } from '../preview/files.ts';
import { type Choice, NO_CHOICE } from './choice.ts';
import { EXTEND } from './config.ts';
import { type Gallery, KIT_LISTINGS, type Listing } from './gallery.ts';
import { partsIn, specifier } from './imports.ts';
import { CLASSIC_GAME } from './kit-game.ts';
import { membersOf, readScript, type Script } from './script.ts';
import { type AppStart, picksFileOf, writePicks } from './starts.ts';

export interface EarlierApp {
  /** Absent if it has no code yet. Any app that makes its own page counts as `canvas`. */
  start?: AppStart;
  /** Absent if it has become more than plain text. */
  title?: string;
  choice: Choice;
  /** The file that holds its picks. */
  script?: Script;
}

function choiceIn(script: Script, gallery?: Gallery): Choice {
  const listings = [...(gallery?.packages ?? []).filter(({ name }) => !isKit(name)), ...KIT_LISTINGS];
  const using = (role: Role): Listing[] => {
    const placed = partsIn(listings, role).flatMap((part) => {
      const from = specifier(part);
      const { local = '' } =
        script.bindings.find((one) => one.from === from && one.exported === part.export) ?? {};
      const at = role === 'engine' ? script.loaded.indexOf(from) : (script.mentions(local)[0]?.start ?? -1);
      return at < 0 || (role !== 'game' && isKit(from)) ? [] : { listing: part.listing, at };
    });
    return [...new Set(placed.sort((a, b) => a.at - b.at).map(({ listing }) => listing))];
  };
  const engines = using('engine');
  const rules = using('game').filter(({ name }) => engines.length === 0 || name !== CLASSIC_GAME.name);
  const games = [...new Set([...engines, ...rules])];
  const beside = (role: Role) => using(role).filter((listing) => !games.includes(listing));
  return {
    games,
    presenters: beside('presenter'),
    renderer: using('renderer').slice(0, 1),
    art: using('art'),
    bots: beside('bot'),
    tutorials: [],
  };
}

/** Gives nothing for a folder that holds no app. */
export function readApp(folder: string, gallery?: Gallery): EarlierApp | undefined {
  if (!hasManifest(folder) || readManifest(folder).manyhands?.kind !== 'app') return undefined;
  const find = (name: string) => appFiles(name).find((path) => existsSync(join(folder, path)));
  const hasPage = find('main') || existsSync(join(folder, 'index.html'));
  const plain = find('config') ? 'config' : hasPage ? 'canvas' : undefined;
  const file = plain && find(picksFileOf(plain));
  if (!plain || !file) return { start: plain, choice: NO_CHOICE };

  const script = readScript(readFileSync(join(folder, file), 'utf8'), file);
  const isExtended = plain === 'config' && script.bindings.some(({ from }) => from === EXTEND.listing.name);
  const start = isExtended ? 'presenter' : plain;
  const members = script.exported && membersOf(script.inside(script.exported));
  const name = members?.find(({ key }) => key === 'name')?.value;
  const written = name && script.follow(name);
  const title = written?.type === 'Literal' ? `${written.value}` : undefined;
  const choice = choiceIn(script, gallery);
  try {
    writePicks(start, '', choice);
    return { start, title, script, choice };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // No picks lead to these parts, so they are the student's own doing, and stay.
    return { start, title, script, choice: NO_CHOICE };
  }
}

/** Gives a test of whether any code, page or style of an app names a package. `written` is about to be saved. */
export function namedIn(folder: string, written: Map<string, string | Buffer>): (name: string) => boolean {
  const texts = [...new Set([...stampFiles(folder).keys(), ...written.keys()])]
    .filter((path) => /\.([cm]?[jt]sx?|html|css)$/.test(path) && !path.startsWith('dist/'))
    .map((path) => `${written.get(path) ?? readFileSync(join(folder, path))}`);
  const naming = (name: string) =>
    RegExp(`(\\b(from|import|require)\\s*\\(?\\s*['"\`]|node_modules/)${name.replaceAll('.', '\\.')}['"\`/]`);
  return (name) => texts.some((text) => naming(name).test(text));
}
