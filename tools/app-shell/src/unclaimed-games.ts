import { createTranslator } from '@manyhands/core';
import type { Shelf } from './account/shelf.ts';
import type { Unclaimed } from './account/unclaimed.ts';
import { wordsIn } from './account/words.ts';
import type { AppConfig, GameEntry } from './config.ts';
import { parse, slotKeys } from './saves.ts';
import { readPreferences, savePreferences } from './storage.ts';

/** 2 for an unfinished match, 1 for a finished one, and 0 for none. */
function worth(text?: string): number {
  const { replay, finished, result } = parse(text);
  return replay ? 2 : finished || result ? 1 : 0;
}

/** A match only takes a slot that holds less, so one with no place stays where it is until there is one. */
function planMoves(keys: string[], from: Shelf, to: Shelf) {
  let free = [...keys].sort((a, b) => worth(to.get(a)) - worth(to.get(b)));
  return keys.flatMap((key) => {
    const text = from.get(key);
    const target = free.find((slot) => worth(to.get(slot)) < worth(text));
    free = free.filter((slot) => slot !== target);
    return text && target ? { key, text, target } : [];
  });
}

function titleOf({ game, presenter }: GameEntry): string {
  const title = createTranslator(wordsIn().language, presenter.messages)({ key: 'title' });
  return title === 'title' ? game.id : title;
}

export function unclaimedGames({ name, games }: AppConfig, from: Shelf, to: Shelf): Unclaimed | undefined {
  const movesOf = ({ game }: GameEntry) => planMoves(slotKeys(name, game.id), from, to);
  const names = games.filter((entry) => movesOf(entry).length).map(titleOf);
  if (!names.length) return undefined;
  function claim() {
    for (const { key, text, target } of games.flatMap(movesOf)) {
      if (!to.set(target, text)) return false;
      from.remove(key);
    }
    // The matches may be in other slots now.
    savePreferences(to, name, {
      ...readPreferences(from, name),
      ...readPreferences(to, name),
      second: false,
    });
    return true;
  }
  return { kind: 'games', names, claim };
}
