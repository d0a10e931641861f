// Adds a package to an app, or takes one out, with what `manyhands compose` runs.
import { InputError } from '@manyhands/languages';
import {
  classmatesIn,
  composeClassmates,
  createApp,
  type Gallery,
  type Listing,
  readApp,
} from '@manyhands/scaffold';
import type { Remark, Shop } from '../offer.ts';
import { phrase } from '../words.ts';
import { withLost } from './lost.ts';
import { wayOf } from './offers.ts';
import { type App, pickFor, pickWithout } from './picks.ts';

/** `compose` moves all that it is given to the newest version. Here a version changes only by its own button. */
const asListed = ({ gallery, listed }: Shop): Gallery => ({
  ...gallery,
  packages: gallery.packages.map((listing) => ({
    ...listing,
    version: listed.find(({ key }) => key === listing.name)?.spec ?? listing.version,
  })),
});

async function intoClassmates(
  folder: string,
  { name, kind }: Pick<Listing, 'name' | 'kind'>,
  isAdded: boolean,
  gallery: Gallery,
) {
  const isKin = (other: string) => gallery.packages.some((one) => one.name === other && one.kind === kind);
  const others = classmatesIn(folder).filter((other) => other !== name && isKin(other));
  const use = isAdded ? [...others, name] : others;
  const { setAside, isUnloaded } = await composeClassmates(folder, {
    use,
    clears: [kind],
    gallery,
    isBare: true,
  });
  const remarks: (Remark | false)[] = [
    !!setAside && { about: 'set-aside', file: setAside },
    isAdded && isUnloaded && { about: 'unloaded', file: 'classmates.js' },
    isAdded && { about: 'own-code.own' },
  ];
  return remarks.filter((remark) => !!remark);
}

export async function composeIn(
  folder: string,
  shop: Shop,
  name: string,
  isAdded: boolean,
): Promise<Remark[]> {
  const gallery = withLost(folder, asListed(shop), shop.listed);
  const listing = gallery.packages.find((one) => one.name === name);
  // Writing classmates.js again leaves out what the gallery no longer has.
  if (!listing && classmatesIn(folder).includes(name))
    return intoClassmates(folder, { name, kind: '' }, false, gallery);
  if (!listing) return [];
  if (wayOf(listing, 'app', gallery) === 'classmates')
    return intoClassmates(folder, listing, isAdded, gallery);

  const app = readApp(folder, gallery) as App;
  const pick = isAdded ? pickFor(app, listing) : pickWithout(app, name);
  if (typeof pick === 'string') throw new InputError(phrase(`unfit.${pick}`));
  if (!pick) return [];
  const picks = { [pick.slot]: pick.picks.map((one) => one.name) };
  const { file, start, untouched, isUnloaded } = await createApp(folder, { picks, gallery, isBare: true });
  const remarks: (Remark | false)[] = [
    ...untouched.map(
      ({ line, wanted: code }): Remark =>
        code ? { about: 'write-it', file, line, code } : { about: 'stays', file, line },
    ),
    isAdded && isUnloaded && { about: 'unloaded', file },
    isAdded && { about: start === 'canvas' ? 'own-code.own' : `own-code.${start}` },
  ];
  return remarks.filter((remark) => !!remark);
}
