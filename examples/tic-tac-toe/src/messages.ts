import type { Catalogues } from '@manyhands/core';

/** The Persian and Hebrew are model-made. */
export const messages: Catalogues = {
  en: {
    title: 'Tic-tac-toe',
    help: 'Take turns to mark a cell. Three in a line win.',
    'seat 0': 'X',
    'seat 1': 'O',
    turn: '{name} to play',
    won: '{name} wins!',
    draw: 'A draw!',
    free: 'Row {row}, column {column}: free',
    taken: 'Row {row}, column {column}: {mark}',
    'illegal-action': 'That cell is taken.',
  },
  fa: {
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
  },
  he: {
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
  },
};
