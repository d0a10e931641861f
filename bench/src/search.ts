// The search bot in the games that a student starts from, as their usual opponent and at its full strength.
import { randomBot, searchBot, withGeneralBots } from '@manyhands/arena';
import type { AnyBot, GameDescription } from '@manyhands/core';
import { contest } from './playing/contest.ts';

for (const [start, games] of [
  ['cards', 200],
  ['arcade', 10],
] as const) {
  const folder = new URL(`../../tools/scaffold/templates/${start}/index.js`, import.meta.url);
  const { description }: { description: GameDescription } = await import(folder.href);
  const { game, bots, pace } = description;
  const usual = (rules: typeof game) => withGeneralBots<GameDescription>({ game: rules, pace }).bots?.normal;
  const searchers = {
    'as the usual opponent': usual(game),
    'the same with no progress': usual({ ...game, progress: undefined }),
    'at full strength': searchBot(game, { pace }),
  };
  for (const [name, bot] of Object.entries(searchers)) {
    for (const [other, rival] of Object.entries({ random: randomBot(), 'its own bot': bots?.normal }))
      contest(`${start}, ${name}, against ${other}`, game, games, [bot, rival] as AnyBot[], { pace });
  }
}
