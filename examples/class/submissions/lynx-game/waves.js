/** A wave is this many coins at first, and one more for every ten seconds of the match. */
const FIRST_WAVE = 6;

/**
 * An opponent that saves its coins, and then spends them all at once.
 * @type {typeof import('@manyhands/game-duel/bots').random}
 */
export const waves = {
  game: 'duel',
  choose({ view, seat, actions }) {
    if (actions.length === 0) return undefined;
    const coins = view.castles[seat]?.coins ?? 0;
    const wanted = FIRST_WAVE + Math.floor(view.time / 10_000);

    let isCharging = false;
    let isThreatened = false;
    for (const soldier of view.soldiers) {
      const walked = soldier.distance / view.rules.distance;
      if (soldier.from === seat && walked < 0.1) isCharging = true;
      if (soldier.to === seat && walked > 0.7) isThreatened = true;
    }

    if (isThreatened) return actions.at(-1);
    if (isCharging || coins >= wanted) return actions[0];
    return undefined;
  },
};
