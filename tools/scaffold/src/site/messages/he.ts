import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  credits: 'קרדיטים',
  back: 'חזרה למשחק',
  packages: 'חבילות',
  tutorials: 'מדריכים שנלמדו',
  art: 'תמונות, צלילים ואפקטים',
  package: 'חבילה',
  kind: 'סוג',
  author: 'מאת',
  licence: 'רישיון',
  source: 'מקור',
  pieces: 'פריטים',
  patched: '(נערך)',
};
