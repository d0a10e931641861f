import type { Catalogues } from './text.ts';

/** The refusals that a match gives by itself. The Persian and Hebrew are model-made. */
export const coreMessages: Catalogues = {
  en: {
    'game-over': 'The game is over.',
    'not-your-turn': 'It is not your turn.',
    'illegal-action': 'You cannot do that now.',
  },
  fa: {
    'game-over': 'بازی تمام شده.',
    'not-your-turn': 'نوبت تو نیست.',
    'illegal-action': 'الان نمی‌شود.',
  },
  he: {
    'game-over': 'המשחק נגמר.',
    'not-your-turn': 'זה לא תורך.',
    'illegal-action': 'אי אפשר עכשיו.',
  },
};
