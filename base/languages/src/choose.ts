import { LANGUAGES, type Language } from './list.ts';

type Wish = string | null | undefined;

/** The first of these that the kit speaks. `FA`, `fa-IR` and `fa_IR.UTF-8` all mean `fa`. */
export function findLanguage(...wishes: Wish[]): Language | undefined {
  const codes = wishes.map((wish) => /[a-z]+/.exec(wish?.toLowerCase() ?? '')?.[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language));
}

/** The first of these that the kit speaks, else the browser's or the system's language, else English. */
export function chooseLanguage(...wishes: Wish[]): Language {
  const page = globalThis as { document?: unknown; navigator?: { languages: readonly string[] } };
  const own = (page.document && page.navigator?.languages) || [
    Intl.DateTimeFormat().resolvedOptions().locale,
  ];
  return findLanguage(...wishes, ...(own as string[])) ?? 'en';
}
