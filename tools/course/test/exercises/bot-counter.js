export function choose(status, team) {
  let enemy = 'first';
  if (team === 'first') {
    enemy = 'second';
  }
  const mySoldiers = status[`${team} castle soldiers`];
  const enemySoldiers = status[`${enemy} castle soldiers`];
  let a = 0;
  let b = 0;
  for (let i = 0; i < mySoldiers.length; i++) {
    a = a + mySoldiers[i][0];
  }
  for (let i = 0; i < enemySoldiers.length; i++) {
    b = b + enemySoldiers[i][0];
  }
  if (status[`${team} castle health`] <= 5) {
    return '3';
  }
  if (b > a) {
    return '10';
  }
  if (Math.random() < 0.5) {
    return '3';
  }
  return '10';
}

export function run(game, team) {
  setInterval(() => {
    const choice = choose(game.get_status(), team);
    game.teach(team, choice);
  }, 500);
}
