import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  title: 'איקס עיגול',
  help: 'מסמנים משבצת לפי התור. שלוש בקו אחד מנצחות.',
  'seat 0': 'X',
  'seat 1': 'O',
  turn: 'התור של {name}',
  won: 'ניצחון: {name}!',
  draw: 'תיקו!',
  free: 'שורה {row}, עמודה {column}: פנויה',
  taken: 'שורה {row}, עמודה {column}: {mark}',
  'illegal-action': 'המשבצת תפוסה.',
};
