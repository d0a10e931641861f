import { shelfOf } from './account/shelf.ts';

/** Shared by all the kit's pages at one address, whoever is signed in. */
const KEY = 'manyhands:language';

/** Of those on offer, the language that the reader chose, or else the browser's, or else English. */
export function chosenLanguage<Language extends string>(offered: readonly Language[]): Language | 'en' {
  const wanted = [shelfOf().get(KEY), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wanted.find((tag): tag is Language => offered.includes(tag as Language)) ?? 'en';
}

export function rememberLanguage(language: string): void {
  shelfOf().set(KEY, language);
}
