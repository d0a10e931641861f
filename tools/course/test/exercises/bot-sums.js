export function choose(status, team) {
  const enemy = team === 'first' ? 'second' : 'first';
  const mine = status[`${team} castle soldiers`];
  const theirs = status[`${enemy} castle soldiers`];
  let myPower = 0;
  for (const soldier of mine) myPower += soldier[0];
  let theirPower = 0;
  for (const soldier of theirs) theirPower += soldier[0];
  if (status[`${team} castle health`] < 5) return '3';
  if (theirPower > myPower) return '10';
  return Math.random() < 0.5 ? '3' : '10';
}

export function run(game, team) {
  setInterval(() => {
    game.teach(team, choose(game.get_status(), team));
  }, 1000);
}
