import { builtInGames } from '@manyhands/games';
import { entriesOf, listedBy } from '@manyhands/package-format';
import { bundle } from '../bundle/build.ts';
import type { Package } from '../bundle/packages.ts';
import { type Found, findEntry, packageNameOf } from '../bundle/resolve.ts';
import { Breach } from '../finding.ts';
import type { Subject } from '../subject.ts';

const KIT_GAMES = new Map(builtInGames.map((game) => [game.id, game.package]));

/** The games with these ids may be the kit's, or those of the package's dependencies. They are bundled apart from it. */
export async function bundleOtherGames({ root, shelf }: Subject, ids: readonly string[], wanted: RegExp) {
  const listed = listedBy(root.manifest);
  const isUnknown = ids.some((id) => !KIT_GAMES.has(id));
  const owners = [
    ...ids.map((id) => shelf.kit(KIT_GAMES.get(id) ?? '')),
    ...listed
      .filter((name) => isUnknown && packageNameOf(name) === name)
      .map((name) => shelf.find(root, name)),
  ].filter((owner): owner is Package => owner?.manifest.manyhands?.kind === 'game');

  const entries = new Map<string, Found>();
  for (const owner of owners) {
    const isKit = [...KIT_GAMES.values()].includes(owner.name);
    for (const entry of entriesOf(owner.manifest).filter((name) => !isKit || wanted.test(name))) {
      const found = findEntry(owner, entry);
      if (found) entries.set(`${owner.name} ${entry}`, found);
    }
  }
  try {
    return {
      entries: [...entries.keys()],
      code: entries.size > 0 ? (await bundle({ root, shelf, entries })).code : '',
    };
  } catch (error) {
    // Another package's faults are not this one's. Its game then counts as not found.
    if (error instanceof Breach) return { entries: [], code: '' };
    throw error;
  }
}
