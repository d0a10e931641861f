// What a game's description means for matches between bots, with the defaults for all that it leaves out.
import type { AnyBot, Cap, Contract, GameDescription } from '@manyhands/core';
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

/** Whether a bot is one of those, which know no more of a game than `sketchChances` does. */
export const isGeneralBot = ({ credit }: AnyBot) => credit?.package === '@manyhands/arena';

/**
 * A game's variants, with the options that the teacher has announced under their own. A game that has none gets one
 * with no name. As a variant's, the options go into each replay, which therefore outlives the contract.
 */
export function variantsUnder(
  contract: Contract | undefined,
  id: string,
  variants?: GameDescription['variants'],
): GameDescription['variants'] {
  if (!contract || !Object.hasOwn(contract.options, id)) return variants;
  const given = Object.entries(variants ?? {});
  const all = given.length > 0 ? given : [['', {}] as const];
  return Object.fromEntries(all.map(([name, options]) => [name, { ...contract.options[id], ...options }]));
}

export const underContract = <Description extends GameDescription>(
  description: Description,
  contract: Contract | undefined,
): Description => ({
  ...description,
  variants: variantsUnder(contract, description.game?.id, description.variants),
});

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
