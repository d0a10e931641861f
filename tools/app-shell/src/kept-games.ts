// Saved games that come from elsewhere: from before there were accounts, or from the student's other computer.
import { createTranslator } from '@manyhands/core';
import { chosenLanguage } from '@manyhands/page-kit';
import type { Keeping, Shelf, Unclaimed } from '@manyhands/page-kit/account';
import { revisionOf } from '@manyhands/page-kit/account';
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
  const title = createTranslator(chosenLanguage(), presenter.messages)({ key: 'title' });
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

const waitingStart = (app: string, game: string) => `manyhands:${app}:waiting:${game}:`;

/** Moves matches that two computers saved in one slot to slots that are free now. */
export function seatWaiting({ name, games }: AppConfig, shelf: Shelf): void {
  for (const { game } of games)
    for (const key of shelf.keys().filter((key) => key.startsWith(waitingStart(name, game.id)))) {
      const free = slotKeys(name, game.id).find((slot) => worth(shelf.get(slot)) < 2);
      if (free && shelf.set(free, shelf.get(key) ?? '')) shelf.remove(key);
    }
}

export function keepingGames(config: AppConfig): Keeping {
  const { name, games } = config;
  const entryOf = (key: string) => games.find(({ game }) => slotKeys(name, game.id).includes(key));
  return {
    under: [`manyhands:${name}:`],
    merge(key, ours, theirs, locker) {
      const id = entryOf(key)?.game.id;
      if (worth(theirs) < 2 || worth(ours) < 2) return worth(theirs) > worth(ours) ? theirs : ours;
      if (
        !locker.set(id ? waitingStart(name, id) + revisionOf(theirs) : `${key}:${revisionOf(theirs)}`, theirs)
      )
        return undefined;
      seatWaiting(config, locker);
      return ours;
    },
    nameOf(key, text) {
      const entry = worth(text) > 0 ? entryOf(key) : undefined;
      return entry && titleOf(entry);
    },
  };
}
