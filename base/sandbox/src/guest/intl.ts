const formatter = (format: (value: never) => string) =>
  // Not an arrow, since it is called both with and without `new`.
  function Formatter() {
    return { format };
  };

const lacking = (name: string) =>
  function Lacking() {
    throw new Error(`The sandbox lacks Intl.${name}`);
  };

/** QuickJS has no `Intl`. This one lets code run on: it formats plainly, and takes each code point for a letter. */
export const plainIntl = {
  NumberFormat: formatter(String),
  DateTimeFormat: formatter(String),
  ListFormat: formatter((items: string[]) => [...items].join(', ')),
  RelativeTimeFormat: lacking('RelativeTimeFormat'),
  DisplayNames: lacking('DisplayNames'),
  PluralRules: class {
    select = (count: number) => (count === 1 ? 'one' : 'other');
  },
  Collator: class {
    compare = (a: string, b: string) => a.localeCompare(b);
  },
  Segmenter: class {
    segment = (text: string) =>
      [...text.matchAll(/./gsu)].map((match) => ({ segment: match[0], index: match.index }));
  },
};
