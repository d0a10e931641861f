// A bot's side of the sandbox.

import { type Bot, type Chance, seededChance } from '@manyhands/core';
import { findPlugins } from '@manyhands/package-format';

export type Entries = Record<string, () => Promise<Record<string, Bot<unknown, unknown> | undefined>>>;

/** Where a package exports a bot. */
export type Address = [entry: string, name: string];

export function createGuest(entries: Entries) {
  let bot: Bot<unknown, unknown> | undefined;
  let chance: Chance;
  return {
    async find(game: string): Promise<Address[]> {
      const found = new Map<unknown, Address>();
      for (const [entry, load] of Object.entries(entries)) {
        for (const { name, value } of findPlugins('bot', [await load()])) {
          if ((value.game ?? game) === game && !found.has(value.choose))
            found.set(value.choose, [entry, name]);
        }
      }
      return [...found.values()];
    },
    async seat([entry, name]: Address, seed: number) {
      bot = (await entries[entry]?.())?.[name];
      chance = seededChance(seed);
    },
    choose(view: unknown, seat: number, actions: unknown[]) {
      const action = bot?.choose({ view, seat, actions, chance });
      if (action instanceof Promise) throw new TypeError('choose must not be async');
      return { action };
    },
  };
}
