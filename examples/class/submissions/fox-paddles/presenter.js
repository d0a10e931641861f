/** @import { Box, Item, Presenter } from '@manyhands/core' */
/** @import { Events, State } from './game.js' */
import { EDGE, game, HEIGHT, PADDLE, WIDTH } from './game.js';

const COLOURS = ['#5ec8ff', '#ff7a90'];
const KEYS = { up: ['W', 'ArrowUp'], down: ['S', 'ArrowDown'] };
const [COURT, BAT, BALL, HIT] = ['court', 'paddle', 'ball', 'hit'].map((name) => `${game.id}/${name}`);

/** Until an artist has drawn a slot, its stand-in is shown. @type {(slot: string, box: Box, fill: string) => Item} */
const sprite = (slot, box, fill) => ({ kind: 'sprite', slot, ...box, standIn: { fill, radius: 7 } });

/** A target with a `release` is held. Someone who is alone at the keyboard gets both pairs of keys. */
const controls = (seat = 0, isAlone = true) =>
  Object.entries(KEYS).map(([name, keys]) => {
    const [key, otherKey] = isAlone ? keys : [keys[seat]];
    const move = { seat, action: name === 'up' ? -1 : 1 };
    return { id: `${name}-${seat}`, label: { key: name }, key, otherKey, move, release: 0 };
  });

// Add `fa` and `he` beside `en` for Persian and Hebrew.
const en = { title: 'Paddles', help: 'Five points win.', up: 'Up', down: 'Down', won: '{name} wins!' };

/** @type {Presenter<State, number, Events>} */
export const presenter = {
  game: game.id,
  messages: { en },
  slots: { pictures: { [BALL]: '14 × 14', [BAT]: '14 × 64', [COURT]: '480 × 300' }, sounds: { [HIT]: '' } },
  scene({ ball, paddles }, { people, names, outcome }) {
    const items = [sprite(COURT, { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT }, '#16324a')];
    for (const [seat, { y, points }] of paddles.entries()) {
      const [x, fill] = [seat ? WIDTH - EDGE + 10 : EDGE - 10, COLOURS[seat]];
      items.push({ kind: 'label', text: points, x: WIDTH / 2 + (seat ? 50 : -50), y: 40, size: 44, fill });
      items.push(sprite(BAT, { x, y, width: 14, height: PADDLE }, fill));
    }
    items.push(sprite(BALL, { x: ball.x, y: ball.y, width: 14, height: 14 }, '#fff'));
    const winner = outcome?.winners[0] ?? 0;
    return {
      width: WIDTH,
      height: HEIGHT,
      items,
      panels: people.map((seat) => {
        const targets = controls(seat, people.length === 1);
        return { id: `${seat}`, accent: COLOURS[seat], layout: 'stick', targets };
      }),
      banner: outcome && { key: 'won', params: { name: names[winner] ?? winner + 1 } },
    };
  },
  cues: { hit: () => [{ kind: 'sound', slot: HIT }], scored: () => [{ kind: 'shake', strength: 8 }] },
};
