import type { Translation } from '../text.ts';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'game-over': 'המשחק נגמר.',
  'not-your-turn': 'זה לא תורך.',
  'illegal-action': 'אי אפשר עכשיו.',
};
