// Adds your screens, effects and rules to a game of config.js. It works with any engine, and with any presenter.
import { effects } from './effects.js';
import { refuse } from './rules.js';
import { screens } from './screens.js';
import { words } from './words.js';

function withScreens(presenter) {
  const cues = { ...presenter.cues };
  for (const [event, mine] of Object.entries(effects)) {
    cues[event] = (details, view, presenting) => [
      ...(presenter.cues?.[event]?.(details, view, presenting) ?? []),
      ...mine(details, view, presenter.scene(view, presenting)),
    ];
  }
  const messages = { ...presenter.messages };
  for (const language of Object.keys(words))
    messages[language] = { ...messages[language], ...words[language] };
  const scene = (view, presenting) =>
    screens.reduce((shown, screen) => screen(shown, view, presenting), presenter.scene(view, presenting));
  return { ...presenter, cues, messages, scene };
}

/** For a match by the kit's own rules. */
function gameWithRules(game) {
  const refusal = (state, seat, action) => refuse(game.view(state, seat), seat, action);
  return {
    ...game,
    actions: (state, seat) => game.actions(state, seat).filter((action) => !refusal(state, seat, action)),
    check: (state, seat, action) => game.check(state, seat, action) ?? refusal(state, seat, action),
  };
}

/** For a match on a classmate's engine, which never hears of an order that you refuse. */
function tableWithRules(table) {
  const listeners = new Set();
  const refusal = (seat, action) => refuse(table.view(), seat, action);
  function on(name, listener) {
    if (name === 'refused') listeners.add(listener);
    const stop = table.notices.on(name, listener);
    return () => {
      listeners.delete(listener);
      stop();
    };
  }
  return {
    ...table,
    notices: { ...table.notices, on },
    actions: (seat) => table.actions(seat).filter((action) => !refusal(seat, action)),
    act(seat, action) {
      const why = refusal(seat, action);
      if (!why) return table.act(seat, action);
      for (const listener of listeners) listener(seat, why);
      return { status: 'refused', ...why };
    },
  };
}

export function extend({ game, presenter, classic, ...rest }) {
  const table = (engine, settings) => tableWithRules(classic.table(engine, settings));
  return {
    ...rest,
    game: gameWithRules(game),
    presenter: withScreens(presenter),
    classic: classic && { ...classic, table },
  };
}
