// A package that was withdrawn is in no gallery, so `compose` would take its lines for the student's own and keep them.
import { isKit, type Provided, type Role } from '@manyhands/package-format';
import { CLASSIC_GAME, type Gallery, type Listing, readApp } from '@manyhands/scaffold';
import type { Listed } from '../offer.ts';
import type { App } from './picks.ts';

/** What comes just before a part of each role in a config. */
const PLACES: [Role, RegExp][] = [
  ['renderer', /\brenderer:\s*(\(\) => )?$/],
  ['art', /\bart:\s*\[[^\]]*$/],
  ['game', /\bgame:\s*$/],
  ['presenter', /\bpresenter:\s*$/],
  ['bot', /\bbots:\s*\{[^}]*$/],
];

function partsOf(name: string, script: NonNullable<App['script']>): Provided[] {
  const isIts = (from: string) => `${from}/`.startsWith(`${name}/`);
  const entryOf = (from: string) => `.${from.slice(name.length)}`;
  const parts = [
    ...script.loaded
      .filter(isIts)
      .map((from): Provided => ({ role: 'engine', entry: entryOf(from), export: '*' })),
    ...script.bindings.flatMap(({ from, exported, local }): Provided | [] => {
      const before = isIts(from) ? script.text.slice(0, script.mentions(local)[0]?.start ?? 0) : '';
      const role = PLACES.find(([, place]) => place.test(before))?.[0];
      return role ? { role, entry: entryOf(from), export: exported, factory: !before.endsWith('=> ') } : [];
    }),
  ];
  const game = parts.some(({ role }) => role === 'game') ? name : CLASSIC_GAME.id;
  return parts.map((part) => (part.role === 'game' || part.role === 'presenter' ? { ...part, game } : part));
}

/** The gallery, with what the app's own config tells of the packages that have left it. */
export function withLost(folder: string, gallery: Gallery, listed: readonly Listed[]): Gallery {
  const { script } = readApp(folder, gallery) ?? {};
  const lost = listed.flatMap(({ key: name, spec: version }): Listing | [] => {
    const isLost =
      script && name.startsWith('@') && !isKit(name) && !gallery.packages.some((one) => one.name === name);
    const provides = isLost ? partsOf(name, script) : [];
    const role = provides[0]?.role;
    if (!role) return [];
    const kind = provides.some((part) => /engine|game|presenter/.test(part.role)) ? 'game' : role;
    return { name, version, kind, provides, description: '', team: '', authors: [], users: 0, check: null };
  });
  return { ...gallery, packages: [...gallery.packages, ...lost] };
}
