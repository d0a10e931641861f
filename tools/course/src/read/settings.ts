import { InputError } from '@manyhands/languages';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { at } from '../errors.ts';
import { phrase, type Reason } from '../phrase.ts';
import { asId, asKey, readNumber, readText, tidy } from './typed.ts';

/** A value in one of the teacher's YAML files, which knows its line. */
export interface Setting {
  line: number;
  fail(problem: Reason): never;
  text(): string;
  as<T>(read: (text: string) => T): T;
  number(least?: number): number;
  choice<T extends string>(choices: readonly T[]): T;
  /** A lone value is a list of one. */
  list(): Setting[];
  /** An unknown key is refused, since a misspelt setting would silently change grades. */
  fields<K extends string>(...keys: K[]): Partial<Record<K, Setting>>;
  /** For a map whose keys are the teacher's to choose. Nothing if it is no map. */
  entries(): [key: Setting, value: Setting][] | undefined;
}

/** Between braces, a slip of punctuation makes a key of what was meant as a value. */
function whyUnknown(key: string, value: unknown) {
  if (value !== null) return 'yaml.unknown';
  return key.includes(':') ? 'yaml.no-space' : /^\p{Nd}+$/u.test(key) ? 'yaml.comma' : 'yaml.unknown';
}

export const readSettings = (file: string): Setting =>
  parseSettings(readText(file, phrase('file.save-utf8')), file);

/** `linesAbove` is for YAML that stands inside another file. */
export function parseSettings(text: string, file: string, linesAbove = 0): Setting {
  const lineCounter = new LineCounter();
  const source = text.replaceAll('\u00a0', ' ');
  // The failsafe schema keeps every value as it was typed: an id of 007 stays 007.
  const document = parseDocument(source, { lineCounter, schema: 'failsafe', prettyErrors: false });
  const lineAt = (offset = 0) => linesAbove + lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    throw new InputError([error.message, '. ', phrase('yaml.syntax')], { file, line: lineAt(error.pos[0]) });
  }
  const isEmpty = (node: unknown) =>
    !node || (isScalar(node) && /^(|~|null)$/.test(String(node.value ?? '')));

  function wrap(written: unknown, name: Reason | string): Setting {
    const node = isAlias(written) ? written.resolve(document) : written;
    const line = lineAt(isNode(written) ? written.range?.[0] : 0);
    const setting: Setting = {
      line,
      fail(problem) {
        throw new InputError(problem, { file, line });
      },
      text: () =>
        isScalar(node)
          ? tidy(String(node.value)).replace(/^[“‘](.*)[”’]$/, '$1')
          : setting.fail(phrase('yaml.single', { name })),
      as: (read) => at(file, line, () => read(setting.text())),
      number(least = 0) {
        const value = setting.as(readNumber);
        return value >= least ? value : setting.fail(phrase('yaml.least', { name, least }));
      },
      choice: (choices) =>
        choices.find((choice) => choice === asId(setting.text())) ??
        setting.fail(phrase('yaml.choice', { name, typed: setting.text(), choices: choices.join(', ') })),
      list: () =>
        (isSeq(node) ? node.items : [node])
          .filter((item) => !isEmpty(item))
          .map((item) => wrap(item, phrase('yaml.an-entry', { name }))),
      fields<K extends string>(...keys: K[]) {
        const fields: Partial<Record<K, Setting>> = {};
        const known = keys.join(', ');
        if (isEmpty(node)) return fields;
        if (!isMap(node)) return setting.fail(phrase('yaml.map', { name, known }));
        for (const pair of node.items) {
          const typed = wrap(pair.key, phrase('yaml.a-key'));
          const key =
            keys.find((key) => asKey(key) === asKey(typed.text())) ??
            typed.fail(phrase(whyUnknown(typed.text(), pair.value), { typed: typed.text(), known }));
          if (fields[key]) typed.fail(phrase('yaml.twice', { key }));
          if (!isEmpty(pair.value)) fields[key] = wrap(pair.value, key);
        }
        return fields;
      },
      entries: () =>
        isMap(node)
          ? node.items.map((pair) => {
              const key = wrap(pair.key, phrase('yaml.a-key'));
              return [key, wrap(pair.value, key.text())];
            })
          : undefined,
    };
    return setting;
  }
  return wrap(document.contents, phrase('yaml.the-file'));
}
