// The computer plays the second castle. It is easy to beat, so teach it more.

/** Gives the id of the soldier to train now, or undefined to wait. */
export function chooseSoldier(status, coins, rules) {
  const isAttacked = status['first castle soldiers'].length > status['second castle soldiers'].length;
  if (!isAttacked && Math.random() > 0.15) return undefined;
  return Object.keys(rules.soldiers).findLast((id) => rules.soldiers[id].cost <= coins);
}
