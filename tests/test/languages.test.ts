import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '@manyhands/languages';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

/** These may have no gaps. Any other language's are only listed. */
const COMPLETE = ['fa', 'he'];

const catalogues = ['packages', 'base', 'tools', 'apps', 'examples']
  .flatMap((layer) => readdirSync(repositoryPath(layer)).map((name) => join(layer, name, 'src')))
  .filter((source) => existsSync(repositoryPath(source)))
  .flatMap((source) =>
    readdirSync(repositoryPath(source), { recursive: true }).map((path) => join(source, path)),
  )
  .filter((path) => /[\\/]messages$/.test(path));

const placeholders = (message) => [...new Set(JSON.stringify(message).match(/{\w+}/g))].sort().join(' ');

/** A gap is shown in English. A mistake would show wrong words, or none. */
async function compare(folder: string, language: string): Promise<{ gaps: string[]; mistakes: string[] }> {
  const file = join(folder, `${language}.ts`);
  if (!existsSync(repositoryPath(file))) return { gaps: [`${file} is missing`], mistakes: [] };
  const { messages } = await import(repositoryPath(folder, 'index.ts'));
  const { en, [language]: own } = messages;
  if (!own) return { gaps: [], mistakes: [`${file} is not listed in its index.ts`] };
  return {
    gaps: Object.keys(en).flatMap((key) => (key in own ? [] : `${file} lacks "${key}"`)),
    mistakes: Object.keys(own).flatMap((key) => {
      if (!(key in en)) return `${file} has "${key}", which English lacks`;
      const [has, wanted] = [placeholders(own[key]), placeholders(en[key])];
      return has === wanted ? [] : `${file} has [${has}] in "${key}", where English has [${wanted}]`;
    }),
  };
}

test.each(LANGUAGES)('the messages in %s match the English', async (language) => {
  const found = await Promise.all(catalogues.map((folder) => compare(folder, language)));
  const gaps = found.flatMap(({ gaps }) => gaps);
  expect(found.flatMap(({ mistakes }) => mistakes)).toEqual([]);
  if (language === 'en' || COMPLETE.includes(language)) expect(gaps).toEqual([]);
  else if (gaps.length > 0) process.stdout.write(`Shown in English for ${language}:\n${gaps.join('\n')}\n`);
});

test('a catalogue holds its index and the files of listed languages alone', () => {
  const expected = ['index', ...LANGUAGES].map((name) => `${name}.ts`);
  const strays = catalogues.flatMap((folder) =>
    readdirSync(repositoryPath(folder)).flatMap((name) =>
      expected.includes(name) ? [] : join(folder, name),
    ),
  );
  expect(catalogues).toContain(join('packages', 'core', 'src', 'messages'));
  expect(strays).toEqual([]);
});
