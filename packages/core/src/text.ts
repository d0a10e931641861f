/** Words for a person. A string is shown as it is; a key is looked up in the reader's language. */
export type Text = string | { readonly key: string; readonly params?: Params };

/** Values for a message's `{placeholders}`. The one named `count` chooses the plural form. */
export interface Params {
  readonly [name: string]: Text | number;
}

/** A wording, or one for each plural form that the language has. */
export type Message =
  string | ({ readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string });

/** Messages by language and key. English is the fallback. */
export type Catalogues = { readonly [language: string]: { readonly [key: string]: Message } };

/** One language's file of a catalogue. What it leaves out is shown in English. */
export type Translation<English> = { readonly [Key in keyof English]?: Message };

/** A number alone is written in the language's own digits. */
export type Translate = (text: Text | number) => string;

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

/** Earlier catalogues win. A key that none has is shown as it is. */
export function createTranslator(language: string, ...catalogues: (Catalogues | undefined)[]): Translate {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const languages = [language, language.split('-')[0] ?? '', 'en'];
  const books = languages.flatMap((tag) => catalogues.map((catalogue) => catalogue?.[tag] ?? {}));

  return function translate(text): string {
    if (typeof text === 'number') return numbers.format(text);
    if (typeof text === 'string') return text;
    const { key, params = {} } = text;
    const message = books.find((book) => Object.hasOwn(book, key))?.[key] ?? key;
    const wording =
      typeof message === 'string'
        ? message
        : (message[plurals.select(Number(params.count))] ?? message.other);
    return wording.replace(/{(\w+)}/g, (placeholder, name) => {
      const value = params[name] ?? placeholder;
      // Isolating a name keeps it from reordering a sentence that runs the other way.
      const isolate = typeof value === 'string' && RIGHT_TO_LEFT_LETTER.test(wording + value);
      return isolate ? `\u2068${value}\u2069` : translate(value);
    });
  };
}

export const textDirection = (language: string): 'ltr' | 'rtl' =>
  /^(ar|ckb|fa|he|ps|ur|yi)\b/i.test(language) ? 'rtl' : 'ltr';

/** A Persian or Arabic keyboard types its own digits. The code of each ends in its value. */
export const latinDigits = (text: string): string =>
  text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
