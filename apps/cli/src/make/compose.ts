import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { intro, log, multiselect, outro, select } from '@clack/prompts';
import { connect, savedToken, updateLockfiles } from '@manyhands/class-server/student';
import { isKit } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import {
  CLASSIC_GAME,
  createApp,
  earningsOf,
  type Gallery,
  type Listing,
  offersFor,
  type Picks,
  type Slot,
} from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { say } from '../language.ts';
import { askClass } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { type Words, wordsFor } from '../points/words.ts';
import { inWords, readGallery } from './gallery.ts';
import { answer, askText, canAsk, finish, owner, plain } from './terminal.ts';

export interface ComposeFlags {
  engine?: string[];
  game?: string[];
  renderer?: string[];
  art?: string[];
  bot?: string[];
  tutorial?: string[];
  name?: string;
  title?: string;
  list?: boolean;
  install: boolean;
}

const SLOTS: [Slot, heading: string, flag: string][] = [
  ['games', say('compose.games'), '--engine, --game'],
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
    .filter(({ name, kind, check }) => !check && !/^(app|tutorial)$/.test(kind) && !isKit(name))
    .map(({ name }) => name);
  if (names.length === 0) return undefined;
  return say('compose.unchecked', { names: names.join(', ') });
}

function list(gives: Gives, gallery?: Gallery): void {
  for (const [slot, heading, flag] of SLOTS) {
    const offers = offersFor(slot, gallery);
    console.log(`${heading} (${flag})${offers.length ? '' : say('compose.none')}`);
    for (const offer of offers) console.log(`  ${offer.name}  ${about(offer)}\n    ${gives(offer, [])}`);
    console.log();
  }
}

async function askPicks(gives: Gives, gallery?: Gallery): Promise<Picks> {
  const picks: Partial<Record<Slot, string[]>> = {};
  const chosen: Listing[] = [];
  const gamesOf = ({ provides }: Listing) =>
    provides.map(({ role, game }) => (role === 'engine' ? CLASSIC_GAME.id : game));
  for (const [slot, heading] of SLOTS) {
    const playing = chosen.flatMap(gamesOf);
    const offers = offersFor(slot, gallery).filter(
      (offer) => slot !== 'bots' || gamesOf(offer).some((game) => !game || playing.includes(game)),
    );
    const one = slot === 'games' || slot === 'renderer';
    if (offers.length < (one ? 2 : 1)) continue;
    const options = offers.map((offer) => ({
      value: offer.name,
      label: `${offer.name}  (${gives(offer, chosen)})`,
      hint: about(offer),
    }));
    const common = { options, maxItems: MOST_SHOWN };
    const names = one
      ? [await answer(select({ message: heading, ...common }))]
      : await answer(multiselect({ message: say('compose.pick', { heading }), required: false, ...common }));
    picks[slot] = names;
    chosen.push(...offers.filter(({ name }) => names.includes(name)));
  }
  return picks;
}

/** Of the package that is in a folder already. */
const nameIn = (folder: string) =>
  existsSync(join(folder, 'package.json')) ? readManifest(folder).name : undefined;

export async function compose(path: string | undefined, flags: ComposeFlags): Promise<void> {
  const { engine = [], game = [], renderer, art, bot: bots, tutorial: tutorials, name } = flags;
  const given: Picks = { games: [...engine, ...game], renderer, art, bots, tutorials };
  const named = Object.values(given).flatMap((names) => names ?? []);
  const account = readAccount();
  const listed = account && (await readGallery(account.url, named));
  const known = await askClass();
  const gallery = listed && {
    ...listed,
    ...known?.course,
    uses: known?.uses,
    held: known?.held,
    verdicts: known?.verdicts,
  };
  const words = wordsFor(known);
  const lastWords = [words.say('compose.own-code'), ...aboutLevel('app', known, words)].join('\n');
  const team = account?.team ?? '';
  const kitOnly = say('compose.kit-only');
  const unchecked = aboutUnchecked(gallery);
  if (flags.list) {
    list(givesTo(team, words, gallery, nameIn(path ?? '.')), gallery);
    if (!gallery) console.log(kitOnly);
    if (unchecked) console.log(unchecked);
    console.log(lastWords);
    return;
  }

  const asking = canAsk() && named.length === 0;
  if (asking) intro(say('compose.intro'));
  if (asking && !gallery) log.warn(kitOnly);
  if (asking && unchecked) log.warn(unchecked);
  const inApp = existsSync('config.js') && existsSync('package.json');
  const folder = path ?? (inApp ? '.' : asking ? await askText(say('ask.folder'), 'my-app') : 'my-app');
  // An app that is there already keeps its title.
  const asksTitle = asking && !existsSync(join(folder, 'config.js'));
  const title =
    flags.title ?? (asksTitle ? await askText(say('compose.title'), basename(resolve(folder))) : undefined);
  const picks = asking ? await askPicks(givesTo(team, words, gallery, nameIn(folder)), gallery) : given;
  const whose = await owner(name, asking && !inApp);

  const app = await createApp(folder, { name, title, picks, gallery, team, ...whose });
  if (asking) outro(say('ask.written'));
  const width = Math.max(0, ...app.earnings.map(({ listing }) => listing.name.length));
  for (const earning of app.earnings)
    console.log(`${earning.listing.name.padEnd(width)}  ${inWords(earning, words)}`);
  if (app.earnings.some(({ why }) => !why)) console.log(words.say('compose.unedited'));
  if (app.earlierConfig) console.log(say('compose.earlier', { file: app.earlierConfig }));
  if (account) await updateLockfiles(app.folder, connect(account.url, savedToken(account.url)));
  finish(app, flags.install, [
    ['manyhands dev', say('next.play')],
    ['manyhands build', say('next.build')],
    ['manyhands check', say('next.costs')],
    ['manyhands publish', say('next.publish')],
  ]);
  console.log(`\n${lastWords}`);
}
