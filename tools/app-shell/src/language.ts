import { LANGUAGES } from '@manyhands/languages';
import { shelfOf } from './account/shelf.ts';

/** Shared by all the kit's pages at one address, whoever is signed in. */
const KEY = 'manyhands:language';

/** Of those on offer, the language that the reader chose, or else the browser's, or else English. */
export function chosenLanguage(offered: readonly string[] = LANGUAGES): string {
  const wanted = [shelfOf().get(KEY), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wanted.find((tag) => offered.includes(tag ?? '')) ?? 'en';
}

export function rememberLanguage(language: string): void {
  shelfOf().set(KEY, language);
}
