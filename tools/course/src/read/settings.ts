import { InputError } from '@manyhands/languages';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { at } from '../errors.ts';
import { asId, asKey, readNumber, readText, tidy } from './typed.ts';

/** A value in one of the teacher's YAML files, which knows its line. */
export interface Setting {
  line: number;
  fail(problem: string): never;
  text(): string;
  as<T>(read: (text: string) => T): T;
  number(least?: number): number;
  choice<T extends string>(choices: readonly T[]): T;
  /** A lone value is a list of one. */
  list(): Setting[];
  /** An unknown key is refused, since a misspelt setting would silently change grades. */
  fields<K extends string>(...keys: K[]): Partial<Record<K, Setting>>;
}

export function readSettings(file: string): Setting {
  const lineCounter = new LineCounter();
  const source = readText(file, 'Save it again with the encoding UTF-8.').replaceAll('\u00a0', ' ');
  // The failsafe schema keeps every value as it was typed: an id of 007 stays 007.
  const document = parseDocument(source, { lineCounter, schema: 'failsafe', prettyErrors: false });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const mend = 'Indent with spaces, and put quotes around text that has a colon or starts with @.';
    throw new InputError(`${error.message}. ${mend}`, { file, line: lineAt(error.pos[0]) });
  }
  const isEmpty = (node: unknown) =>
    !node || (isScalar(node) && /^(|~|null)$/.test(String(node.value ?? '')));

  function wrap(written: unknown, name: string): Setting {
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
          : setting.fail(`${name} must be a single value.`),
      as: (read) => at(file, line, () => read(setting.text())),
      number(least = 0) {
        const value = setting.as(readNumber);
        return value >= least ? value : setting.fail(`${name} must be ${least} or more.`);
      },
      choice: (choices) =>
        choices.find((choice) => choice === asId(setting.text())) ??
        setting.fail(`${name} cannot be "${setting.text()}". Write one of: ${choices.join(', ')}.`),
      list: () =>
        (isSeq(node) ? node.items : [node])
          .filter((item) => !isEmpty(item))
          .map((item) => wrap(item, `an entry of ${name}`)),
      fields<K extends string>(...keys: K[]) {
        const fields: Partial<Record<K, Setting>> = {};
        const known = keys.join(', ');
        if (isEmpty(node)) return fields;
        if (!isMap(node))
          return setting.fail(`${name} must be written as "key: value". Its keys are: ${known}.`);
        for (const pair of node.items) {
          const typed = wrap(pair.key, 'a key');
          const key =
            keys.find((key) => asKey(key) === asKey(typed.text())) ??
            typed.fail(`"${typed.text()}" is not a setting here. Write one of: ${known}.`);
          if (fields[key]) typed.fail(`${key} is set twice. Remove one.`);
          if (!isEmpty(pair.value)) fields[key] = wrap(pair.value, key);
        }
        return fields;
      },
    };
    return setting;
  }
  return wrap(document.contents, 'the file');
}
