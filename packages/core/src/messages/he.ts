import type { Translation } from '../text.ts';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'game-over': 'המשחק נגמר.',
  'not-your-turn': 'זה לא תורך.',
  'illegal-action': 'אי אפשר עכשיו.',
  undo: 'ביטול מהלך',
  'cannot-undo': 'אפשר לבטל רק את המהלך האחרון שלך, אם לא היה בו מזל והוא לא חשף סוד.',
  undone: 'מהלך בוטל.',
  'undone-by': 'מהלך של {name} בוטל.',
  'picked-up': 'הרמתם את {name}. בחרו לאן להעביר.',
  sending: 'המהלך שלך נשלח…',
};
