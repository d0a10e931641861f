import { textDirection } from '@manyhands/core';

const ISOLATED = /\u2068[^\u2069]*\u2069/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/;

/**
 * Which way a line runs. The language alone would scramble `+5` and untranslated English, and the
 * first letter alone would scramble a Hebrew sentence that begins with a Latin name.
 */
export function directionOf(line: string, language: string): 'ltr' | 'rtl' {
  const wording = line.replace(ISOLATED, '');
  const letters = wording.replace(/\P{L}/gu, '');
  const reading = textDirection(language);
  if (!letters) return wording === line ? 'ltr' : reading;
  return RIGHT_TO_LEFT.test(reading === 'rtl' ? letters : letters.charAt(0)) ? 'rtl' : 'ltr';
}
