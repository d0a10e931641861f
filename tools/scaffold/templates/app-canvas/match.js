// What the three functions of an engine do not tell: the coins, and who has won.
export function startMatch(engine, rules, now = () => performance.now()) {
  const startedAt = now();
  const spent = { first: 0, second: 0 };
  const earned = () => Math.floor((now() - startedAt) / 1000) * rules.income;

  return {
    /** Only the engine decides what a castle can pay for. This count is for showing. */
    coins(team) {
      const told = engine.get_coins?.(team);
      return Number.isFinite(told) ? told : Math.max(earned() - spent[team], 0);
    },

    train(team, id) {
      const isTrained = engine.teach(team, id);
      if (isTrained) spent[team] += rules.soldiers[id].cost;
      return isTrained;
    },

    /** 'first', 'second' or 'nobody'. It is undefined while both castles stand. */
    winner() {
      const status = engine.get_status();
      const standing = ['first', 'second'].filter((team) => status[`${team} castle health`] > 0);
      return standing.length === 2 ? undefined : (standing[0] ?? 'nobody');
    },
  };
}
