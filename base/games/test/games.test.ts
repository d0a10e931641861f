import { createMatch, manualClock, withPresenter } from '@manyhands/core';
import { builtInGames, loadBuiltIn } from '@manyhands/games';
import { expect, test } from 'vitest';

test.each(builtInGames)('the parts of $id fit together', async ({ id, load }) => {
  const { description } = await load();
  const { game, bots, variants = { usual: {} } } = description;
  expect(game.id).toBe(id);
  for (const medium of ['pixels', 'text'])
    expect((await withPresenter(description, medium)).presenter.game).toBe(id);
  for (const bot of Object.values(bots)) expect(bot.game).toBe(id);
  for (const options of Object.values(variants))
    expect(createMatch(game, { options, clock: manualClock() }).due()).not.toEqual([]);
});

test('an id is taken in any letter case, and another gives nothing', async () => {
  expect((await loadBuiltIn('Island')).game.id).toBe('island');
  expect(await loadBuiltIn('constructor')).toBeUndefined();
});
