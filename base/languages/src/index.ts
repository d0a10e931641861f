export { chooseLanguage, findLanguage } from './choose.ts';
export { InputError, type Place, placed } from './error.ts';
export { inEachLanguage, LANGUAGE_NAMES, LANGUAGES, type Language } from './list.ts';
export { messageOf, type Phrase, phrasesOf, type Values, type Wording, withoutIsolates } from './phrase.ts';
