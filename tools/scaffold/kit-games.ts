import { pathToFileURL } from 'node:url';
import { createTranslator, withPresenter } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';
import { exportsOf, gameEntriesOf, type Role, targetOf } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import type { KitGame } from './src/compose/kit-game.ts';

const list = findInstalled('@manyhands/games', '.') as string;

/** Finds where each built-in game exports the parts of its description, so that `compose` can write their imports. */
export const surveyKitGames = (): Promise<KitGame[]> =>
  Promise.all(
    builtInGames.map(async ({ id, package: name, load }) => {
      const {
        game,
        presenter,
        bots = {},
        variants,
        pace,
        classic,
      } = await withPresenter((await load()).description);
      const folder = findInstalled(name, list) as string;
      const manifest = readManifest(folder);
      const places = new Map<unknown, { entry: string; export: string }>();
      for (const entry of gameEntriesOf(manifest)) {
        const module = await import(pathToFileURL(`${folder}/${targetOf(manifest, entry)}`).href);
        for (const [key, value] of exportsOf(module))
          if (!places.has(value)) places.set(value, { entry, export: key });
      }
      function placeOf(what: string, value: unknown) {
        const place = places.get(value);
        if (!place)
          throw new Error(`${name} must export the ${what} of its description, for composed apps to import.`);
        return place;
      }
      const part = (role: Role, value: unknown) => ({ role, game: id, ...placeOf(role, value) });
      return {
        id,
        name,
        title: createTranslator('en', presenter.messages)({ key: 'title' }),
        parts: [part('game', game), part('presenter', presenter)],
        bots: Object.fromEntries(Object.entries(bots).map(([level, bot]) => [level, part('bot', bot)])),
        variants,
        pace,
        classicTable: classic && placeOf('classic table', classic.table),
      };
    }),
  );
