// The part of `compose` that deals with the teacher's own kinds.
import { intro, multiselect, outro } from '@clack/prompts';
import { connect, savedToken, updateLockfiles } from '@manyhands/class-server/student';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import {
  type ClassmatesApp,
  type ComposedClassmates,
  classmatesIn,
  composeClassmates,
  earningsOf,
  type Gallery,
  type Listing,
  offersOfKinds,
  ownKindsOf,
} from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { say } from '../language.ts';
import { download, type Known } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { type Words, wordsFor } from '../points/words.ts';
import { makesGames, starterFor } from '../project.ts';
import { inWords } from './gallery.ts';
import { answer, askText, canAsk, finish, owner, plain } from './terminal.ts';

export interface Shop {
  gallery?: Gallery;
  team: string;
  words: Words;
}

const MOST_SHOWN = 10;

/** In a class that makes games, art and tutorials have questions of their own. */
const kindsFor = (gallery?: Gallery) => [
  ...ownKindsOf(gallery),
  ...(makesGames(gallery) ? [] : ['art', 'tutorial']),
];

const gives = (offer: Listing, { gallery, team, words }: Shop) =>
  earningsOf([offer], team, gallery, { isPartial: true })
    .map((earning) => inWords(earning, words))
    .join();

export function listClassmates(shop: Shop): void {
  const own = ownKindsOf(shop.gallery);
  for (const kind of kindsFor(shop.gallery)) {
    const offers = offersOfKinds([kind], shop.gallery);
    if (offers.length === 0 && !own.includes(kind)) continue;
    console.log(`${kind} (--use)${offers.length > 0 ? '' : say('compose.none')}`);
    for (const offer of offers)
      console.log(`  ${offer.name}  ${plain(offer.description.slice(0, 60))}\n    ${gives(offer, shop)}`);
    console.log();
  }
}

/** What the app has now comes ticked, and Enter alone changes nothing. */
export async function askClassmates(
  folder: string,
  shop: Shop,
): Promise<Pick<ClassmatesApp, 'use' | 'clears'>> {
  const had = classmatesIn(folder);
  const picks = { use: [] as string[], clears: [] as string[] };
  for (const kind of kindsFor(shop.gallery)) {
    const offers = offersOfKinds([kind], shop.gallery);
    if (offers.length === 0) continue;
    const initialValues = offers.map(({ name }) => name).filter((name) => had.includes(name));
    const options = offers.map((offer) => ({
      value: offer.name,
      label: `${offer.name}  (${gives(offer, shop)})`,
      hint: plain(offer.description.slice(0, 60)),
    }));
    const message = say('compose.pick', { heading: kind });
    const names = await answer(
      multiselect({ message, options, initialValues, required: false, maxItems: MOST_SHOWN }),
    );
    if (`${names.toSorted()}` === `${initialValues.toSorted()}`) continue;
    picks.use.push(...names);
    picks.clears.push(kind);
  }
  return picks;
}

export function tellClassmates({ earnings, setAside, isUnloaded }: ComposedClassmates, words: Words): void {
  const width = Math.max(0, ...earnings.map(({ listing }) => listing.name.length));
  for (const earning of earnings)
    console.log(`${earning.listing.name.padEnd(width)}  ${inWords(earning, words)}`);
  if (setAside) console.log(say('classmates.set-aside', { file: setAside }));
  if (isUnloaded) console.log(say('classmates.unloaded'));
}

/** All of `compose`, for a class whose project is no game. */
export async function composeProject(
  path: string | undefined,
  flags: { use: string[]; name?: string; title?: string; list?: boolean; install: boolean },
  shop: Shop,
  known?: Known,
): Promise<void> {
  const lastWords = [say('new.own-work'), ...aboutLevel('app', known, wordsFor(known))].join('\n');
  if (flags.list) {
    listClassmates(shop);
    return console.log(lastWords);
  }
  const asking = canAsk() && flags.use.length === 0;
  if (asking) intro(say('classmates.intro'));
  const inApp = hasManifest('.') && readManifest('.').manyhands?.kind === 'app';
  const folder = path ?? (inApp ? '.' : asking ? await askText(say('ask.folder'), 'my-app') : 'my-app');
  const picks = asking ? await askClassmates(folder, shop) : { use: flags.use };
  const { name, title } = flags;
  const starter = await starterFor('app', known);
  const whose = await owner(name, false);
  const app = await composeClassmates(folder, {
    ...picks,
    ...shop,
    ...whose,
    name,
    title,
    starter,
    download,
  });
  if (asking) outro(say('ask.written'));
  tellClassmates(app, shop.words);
  if (app.earnings.length === 0) console.log(say('classmates.none'));
  else if (app.earnings.some(({ why, isEdited }) => !why && !isEdited))
    console.log(shop.words.say('compose.unedited'));
  const account = readAccount();
  if (account && known?.isFresh)
    await updateLockfiles(app.folder, connect(account.url, savedToken(account.url)));
  await finish(app, flags.install, known, [
    ['manyhands dev', say('next.dev')],
    ['manyhands build', say('next.build-app')],
    ['manyhands check', say('next.costs')],
    ['manyhands publish', say('next.publish')],
  ]);
  console.log(`\n${lastWords}`);
}
