// A sample pack. Each drawing stands for every slot under its name, and the rest comes from another pack.
const by = { author: 'Owls (sample)', licence: 'MIT' };

/** @type {import('@manyhands/core').ArtPack} */
export const chalk = {
  format: 1,
  id: 'chalk',
  title: { en: 'Chalk', fa: 'گچی', he: 'גיר' },
  credit: { package: '@owls/art' },
  pictures: {
    'duel/background': { ...by, frames: [{ src: new URL('./board.svg', import.meta.url).href }] },
    'duel/castle': { ...by, frames: [{ src: new URL('./castle.svg', import.meta.url).href }] },
    'duel/castle/ruined': { ...by, frames: [{ src: new URL('./ruin.svg', import.meta.url).href }] },
    'duel/soldier': {
      ...by,
      frames: [0, 100].map((x) => ({
        src: new URL('./soldier.svg', import.meta.url).href,
        area: [x, 0, 100, 100],
        ms: 200,
      })),
    },
  },
};
