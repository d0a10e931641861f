import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { intro, log, multiselect, outro, select } from '@clack/prompts';
import { connect, savedToken, updateLockfiles } from '@manyhands/class-server/student';
import { isKind, isKit, scopeOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import {
  type AppStart,
  CLASSIC_GAME,
  type Composed,
  composeClassmates,
  createApp,
  earningsOf,
  findClassmates,
  fitsStart,
  type Gallery,
  type Listing,
  offersFor,
  type Picks,
  readApp,
  type Slot,
} from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { say } from '../language.ts';
import { askClass, download } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { type Words, wordsFor } from '../points/words.ts';
import { makesGames } from '../project.ts';
import { aboutOwnCode, askStart } from './app-start.ts';
import { askClassmates, composeProject, listClassmates, tellClassmates } from './classmates.ts';
import { galleryFor, inWords } from './gallery.ts';
import { answer, askText, canAsk, finish, owner, plain } from './terminal.ts';

export interface ComposeFlags {
  start?: AppStart;
  engine?: string[];
  game?: string[];
  presenter?: string[];
  renderer?: string[];
  art?: string[];
  bot?: string[];
  tutorial?: string[];
  use?: string[];
  name?: string;
  title?: string;
  list?: boolean;
  install: boolean;
}

const SLOTS: [Slot, heading: string, flag: string][] = [
  ['games', say('compose.games'), '--engine, --game'],
  ['presenters', say('compose.presenters'), '--presenter'],
  ['renderer', say('kind.renderer'), '--renderer'],
  ['art', say('kind.art'), '--art'],
  ['bots', say('compose.bots'), '--bot'],
  ['tutorials', say('compose.tutorials'), '--tutorial'],
];
const MOST_SHOWN = 10;

const about = ({ description, topic, users }: Listing) =>
  plain(
    [
      description.slice(0, 60),
      topic && say('compose.topic', { topic }),
      users && say('compose.users', { users }),
    ]
      .filter(Boolean)
      .join(' · '),
  );

/** Says what a package would give beside those that are picked already. */
type Gives = (offer: Listing, beside: Listing[]) => string;

const givesTo =
  (team: string, words: Words, gallery?: Gallery, app?: string): Gives =>
  (offer, beside) =>
    earningsOf([offer, ...beside], team, gallery, { app, isPartial: true })
      .slice(0, 1)
      .map((earning) => inWords(earning, words))
      .join();

/** What a package exports is not known until it is checked, so it would be missing without a word. */
function aboutUnchecked(gallery?: Gallery): string | undefined {
  const names = (gallery?.packages ?? [])
    .filter(
      ({ name, kind, check }) => !check && isKind(kind) && !/^(app|tutorial)$/.test(kind) && !isKit(name),
    )
    .map(({ name }) => name);
  if (names.length === 0) return undefined;
  return say('compose.unchecked', { names: names.join(', ') });
}

/** The kit's presenters come with its games, and are not worth a choice. */
const offered = (slot: Slot, start: AppStart, gallery?: Gallery) =>
  offersFor(slot, gallery).filter(
    (offer) => fitsStart(start, slot, offer) && !(slot === 'presenters' && isKit(offer.name)),
  );

function list(gives: Gives, start: AppStart, gallery?: Gallery): void {
  for (const [slot, heading, flag] of SLOTS) {
    if (start === 'canvas' && !/games|art|tutorials/.test(slot)) continue;
    const offers = offered(slot, start, gallery);
    console.log(`${heading} (${flag})${offers.length ? '' : say('compose.none')}`);
    for (const offer of offers) console.log(`  ${offer.name}  ${about(offer)}\n    ${gives(offer, [])}`);
    console.log();
  }
}

/** `had` is what the app has now. Those come ticked, and Enter alone changes nothing. */
async function askPicks(
  gives: Gives,
  start: AppStart,
  had: Partial<Record<Slot, Listing[]>>,
  gallery?: Gallery,
): Promise<Picks> {
  const picks: Partial<Record<Slot, string[]>> = {};
  const chosen: Listing[] = [];
  const gamesOf = ({ provides }: Listing) =>
    provides.map(({ role, game }) => (role === 'engine' ? CLASSIC_GAME.id : game));
  for (const [slot, heading] of SLOTS) {
    const playing = chosen.flatMap(gamesOf);
    const before = (had[slot] ?? []).map(({ name }) => name);
    const fits = (offer: Listing) => {
      if (slot === 'games') return start !== 'presenter' || gamesOf(offer).includes(CLASSIC_GAME.id);
      if (slot !== 'bots' && slot !== 'presenters') return true;
      return !chosen.includes(offer) && gamesOf(offer).some((game) => !game || playing.includes(game));
    };
    const offers = offered(slot, start, gallery).filter(
      (offer) => before.includes(offer.name) || fits(offer),
    );
    const one = (slot === 'games' && before.length < 2) || slot === 'renderer';
    if (offers.length < (one ? 2 : 1)) {
      chosen.push(...offers);
      continue;
    }
    const options = offers.map((offer) => ({
      value: offer.name,
      label: `${offer.name}  (${gives(offer, chosen)})`,
      hint: about(offer),
    }));
    const common = { options, maxItems: MOST_SHOWN };
    // An app that names no renderer has the kit's, which is listed last.
    const usual = before[0] ?? (had[slot] && offers.at(-1)?.name);
    const names = one
      ? [await answer(select({ message: heading, initialValue: usual, ...common }))]
      : await answer(
          multiselect({
            message: say('compose.pick', { heading }),
            required: false,
            initialValues: before,
            ...common,
          }),
        );
    if (`${names.toSorted()}` !== `${before.toSorted()}`) picks[slot] = names;
    chosen.push(...offers.filter(({ name }) => names.includes(name)));
  }
  return picks;
}

/** Of the package that is in a folder already. */
const nameIn = (folder: string) =>
  existsSync(join(folder, 'package.json')) ? readManifest(folder).name : undefined;

/** What the student must see to by hand. */
function aboutEarlierWork({ file, untouched, isUnloaded, edited }: Composed): string[] {
  return [
    ...untouched.map(({ line, wanted }) =>
      wanted ? say('compose.write-it', { file, line, code: wanted }) : say('compose.stays', { file, line }),
    ),
    ...(isUnloaded ? [say('compose.unloaded', { file })] : []),
    ...edited.map((name) => say('compose.edited', { name })),
  ];
}

export async function compose(path: string | undefined, flags: ComposeFlags): Promise<void> {
  const { engine, game, presenter: presenters, renderer, art, bot: bots, tutorial: tutorials, name } = flags;
  const games = (engine || game) && [...(engine ?? []), ...(game ?? [])];
  const given: Picks = { games, presenters, renderer, art, bots, tutorials };
  const named = Object.values(given).flatMap((names) => names ?? []);
  const account = readAccount();
  const known = await askClass();
  const gallery = await galleryFor(known, named);
  const words = wordsFor(known);
  const lastWords = (start?: AppStart, isBegun = false) =>
    [isBegun ? say('compose.own-code.again') : aboutOwnCode(start), ...aboutLevel('app', known, words)].join(
      '\n',
    );
  // With no sign-in, the app's name tells whose it is.
  const team = account?.team ?? known?.teams[scopeOf(`${name ?? nameIn(path ?? '.')}`)] ?? '';
  const { use = [] } = flags;
  const shop = { gallery, team, words };
  const namesGame = flags.start || games || presenters || renderer || bots;
  if (!makesGames(gallery) && !namesGame)
    return composeProject(path, { ...flags, use: [...use, ...named] }, shop, known);
  // A wrong name is refused before anything is written.
  findClassmates(use, gallery);
  const kitOnly = say('compose.kit-only');
  const unchecked = aboutUnchecked(gallery);
  if (flags.list) {
    const start = flags.start ?? readApp(path ?? '.', gallery)?.start ?? 'config';
    list(givesTo(team, words, gallery, nameIn(path ?? '.')), start, gallery);
    listClassmates(shop);
    if (!gallery) console.log(kitOnly);
    if (unchecked) console.log(unchecked);
    console.log(lastWords(start));
    return;
  }

  const asking = canAsk() && named.length + use.length === 0;
  if (asking) intro(say('compose.intro'));
  if (asking && !gallery) log.warn(kitOnly);
  if (asking && unchecked) log.warn(unchecked);
  const inApp = path === undefined && !!readApp('.', gallery);
  const folder = path ?? (inApp ? '.' : asking ? await askText(say('ask.folder'), 'my-app') : 'my-app');
  const earlier = readApp(folder, gallery);
  // An app that is there already keeps its title and its start.
  const asksTitle = asking && !earlier;
  const title =
    flags.title ?? (asksTitle ? await askText(say('compose.title'), basename(resolve(folder))) : undefined);
  const start = flags.start ?? earlier?.start ?? (asking ? await askStart() : 'config');
  const gives = givesTo(team, words, gallery, nameIn(folder));
  const picks = asking ? await askPicks(gives, start, earlier?.choice ?? {}, gallery) : given;
  const own = asking ? await askClassmates(folder, shop) : { use };
  const whose = await owner(name, asking && !earlier);

  const app = await createApp(folder, { name, title, start, picks, gallery, team, download, ...whose });
  if (asking) outro(say('ask.written'));
  const width = Math.max(0, ...app.earnings.map(({ listing }) => listing.name.length));
  for (const earning of app.earnings)
    console.log(`${earning.listing.name.padEnd(width)}  ${inWords(earning, words)}`);
  if (app.earnings.some(({ why, isEdited }) => !why && !isEdited)) console.log(words.say('compose.unedited'));
  if (own.use.length > 0 || own.clears?.length)
    tellClassmates(await composeClassmates(folder, { ...own, ...shop, download }), words);
  for (const line of aboutEarlierWork(app)) console.log(line);
  if (account && known?.isFresh)
    await updateLockfiles(app.folder, connect(account.url, savedToken(account.url)));
  await finish(app, flags.install, known, [
    ['manyhands dev', say('next.play')],
    ['manyhands build', say('next.build')],
    ['manyhands check', say('next.costs')],
    ['manyhands publish', say('next.publish')],
  ]);
  console.log(`\n${lastWords(app.start, app.again)}`);
}
