// What a game's description means for matches between bots, with the defaults for all that it leaves out.
import type { AnyBot, Cap, GameDescription } from '@manyhands/core';
import { MOST_ACTIONS, MOST_MINUTES, type PlayMatchSettings } from './play.ts';
import { randomBot } from './random.ts';
import { searchBot, USUAL_STEPS, usualSteps } from './search/bot.ts';

/** What each strength is called on the command line, in tournaments and in saved games. */
const NAMES = { easy: 'random', normal: 'greedy', hard: 'strong' } as const;

/** A tenth of the search bot's usual thought, so that it answers at once on an old laptop. */
const quickSearch = ({ game, pace }: GameDescription) =>
  searchBot(game, { pace, steps: Math.ceil(usualSteps(game, pace) / 10) });

/** The game's bots as `random`, `greedy` and `strong`, and any others under their own names. */
export function botsByName(description: GameDescription): Record<string, AnyBot> {
  const { game, bots = {}, pace } = description;
  const { easy, normal, hard, ...others } = bots;
  return {
    [NAMES.easy]: easy ?? randomBot(),
    [NAMES.normal]: normal ?? Object.values(others)[0] ?? quickSearch(description),
    // A game from the sandbox has a `copy` too, but is slow.
    [NAMES.hard]: hard ?? searchBot(game, { pace, steps: Math.min(usualSteps(game, pace), USUAL_STEPS) }),
    ...others,
  };
}

/** A game that has no bots gets a random one, and one that searches as its usual opponent. */
export function withGeneralBots<Description extends GameDescription>(description: Description): Description {
  if (Object.keys(description.bots ?? {}).length) return description;
  return { ...description, bots: { easy: randomBot(), normal: quickSearch(description) } };
}

export const capOf = ({ game, cap }: GameDescription): Cap =>
  cap ??
  (game.realTime ? { count: MOST_MINUTES, unit: 'minutes' } : { count: MOST_ACTIONS, unit: 'actions' });

/** For `playMatch`: the options of a variant, by default the first, and the game's pace and cap. */
export function settingsOf(
  description: GameDescription,
  variant?: string,
): Omit<PlayMatchSettings<unknown, object>, 'seed'> {
  const { variants = {}, pace } = description;
  const usual = { pace, options: variant === undefined ? Object.values(variants)[0] : variants[variant] };
  const cap = capOf(description);
  if (cap.unit === 'turns')
    return { ...usual, maxActions: Infinity, turnsLeft: (view) => cap.count + 1 - cap.turnOf(view) };
  return cap.unit === 'minutes'
    ? { ...usual, maxTime: cap.count * 60_000 }
    : { ...usual, maxActions: cap.count };
}
