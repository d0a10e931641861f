import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  title: 'دوز',
  help: 'به نوبت یک خانه را علامت بزنید. سه تا در یک خط برنده است.',
  'seat 0': 'X',
  'seat 1': 'O',
  turn: 'نوبت {name}',
  won: '{name} برنده شد!',
  draw: 'مساوی!',
  free: 'ردیف {row}، ستون {column}: خالی',
  taken: 'ردیف {row}، ستون {column}: {mark}',
  'illegal-action': 'این خانه پر است.',
};
