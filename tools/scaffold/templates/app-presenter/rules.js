// Rules of your own. They hold for people and for bots, on any engine.
const MOST_SOLDIERS = 4;

/** Says why an order is not allowed, or gives undefined. The code is a key of words.js. */
export function refuse(view, seat, _action) {
  const army = view.soldiers.filter((soldier) => soldier.from === seat);
  if (army.length >= MOST_SOLDIERS) return { code: 'field is full', params: { most: MOST_SOLDIERS } };
  return undefined;
}
