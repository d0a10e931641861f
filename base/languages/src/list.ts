/** Every language that the kit speaks: its code, and its own name for itself. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fa: 'فارسی',
  he: 'עברית',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** One value for each language. */
export const inEachLanguage = <Value>(make: (language: Language) => Value) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<Language, Value>;
