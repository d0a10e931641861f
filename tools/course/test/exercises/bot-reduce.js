const power = (soldiers) => soldiers.reduce((sum, soldier) => sum + soldier[0], 0);

export function choose(status, me) {
  const other = me === 'first' ? 'second' : 'first';
  const ours = power(status[`${me} castle soldiers`]);
  const others = power(status[`${other} castle soldiers`]);
  const health = status[`${me} castle health`];
  if (health < 10) return '3';
  else if (others > ours) return '10';
  else if (Math.random() > 0.5) return '3';
  else return '10';
}

export function run(game, me) {
  setInterval(() => {
    const status = game.get_status();
    game.teach(me, choose(status, me));
  }, 1000);
}
