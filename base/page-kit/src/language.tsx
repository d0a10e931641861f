import { textDirection } from '@manyhands/core';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@manyhands/languages';

/** In `localStorage`. It is shared by all the kit's pages at one address, whoever is signed in. */
export const LANGUAGE_KEY = 'manyhands:language';

export function storedLanguage(): string | null {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/** Of those on offer, the language that the reader chose, or else the browser's, or else English. */
export function chosenLanguage(offered: readonly string[] = LANGUAGES): string {
  const wanted = [storedLanguage(), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wanted.find((tag) => offered.includes(tag ?? '')) ?? 'en';
}

export function rememberLanguage(language: string): void {
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // Where storage is refused, the choice lasts as long as the page.
  }
}

/** Sets the page's language and direction. */
export function showLanguage(language: string): void {
  Object.assign(document.documentElement, { lang: language, dir: textDirection(language) });
}

function ownName(tag: string): string | undefined {
  try {
    return LANGUAGE_NAMES[tag as Language] ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  } catch {
    return tag;
  }
}

interface PickerProps {
  label: string;
  language: string;
  /** The kit's by default. */
  offered?: readonly string[];
  /** For a language that names itself. */
  nameOf?(language: string): string | undefined;
  onChoose(language: string, list: HTMLSelectElement): void;
}

export const LanguagePicker = ({ label, language, offered = LANGUAGES, nameOf, onChoose }: PickerProps) => (
  <select
    aria-label={label}
    value={language}
    onChange={({ currentTarget: list }) => onChoose(list.value, list)}
  >
    {offered.map((tag) => (
      <option key={tag} value={tag} lang={tag}>
        {nameOf?.(tag) ?? ownName(tag)}
      </option>
    ))}
  </select>
);

/** For a page that is rendered ahead of time, once in each language. */
export const LanguageLinks = (props: {
  label?: string;
  language: string;
  hrefOf(language: string): string;
}) => (
  <nav class="languages" aria-label={props.label}>
    {LANGUAGES.map((tag) => (
      <a
        key={tag}
        href={props.hrefOf(tag)}
        lang={tag}
        aria-current={tag === props.language ? 'true' : undefined}
      >
        {LANGUAGE_NAMES[tag]}
      </a>
    ))}
  </nav>
);
