import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { describe, expect, test } from 'vitest';
import { edited, fenced, sample } from './sample.ts';

async function open(files) {
  const read = async (path) => files[path];
  const tutorial = await readTutorial(read);
  const [track] = tutorial.tracks;
  const { prose, exercise } = await readLesson(read, track, track.lessons[0]);
  const wrong = exercise.wrong.map(({ mistake, files }) => ({ mistake, files }));
  return { tutorial, prose, exercise: { ...exercise, wrong, checks: exercise.checks.trim() } };
}

const everywhere = (change) =>
  Object.fromEntries(Object.entries(sample).map(([path, text]) => [path, change(text)]));

test('reads the sample of the guide', async () => {
  const { tutorial, prose, exercise } = await open(sample);
  expect(tutorial).toMatchObject({
    name: '@sample/prices',
    tracks: [{ topic: 'prices', languages: ['en'], lessons: ['afford'] }],
  });
  expect(prose.en).toMatchObject({ title: 'Can the castle pay?', hints: ['Compare `coins` with `cost`.'] });
  expect(exercise.wrong).toEqual([
    {
      mistake: 'exactly-enough',
      files: { 'shop.js': 'export function canAfford(coins, cost) {\n  return coins > cost;\n}\n' },
    },
  ]);
});

test.each(
  Object.entries({
    CRLF: everywhere((text) => text.replaceAll('\n', '\r\n')),
    'a byte-order mark': everywhere((text) => `\ufeff${text}`),
    'blank lines': everywhere((text) => `\n\n${text.replaceAll('\n## ', '\n\n\n## ')}\n\n`),
    'no blank lines': everywhere((text) => text.replaceAll('\n\n## ', '\n## ').trimEnd()),
    'capital headings': everywhere((text) => text.replace(/^## (?!File).*/gm, (line) => line.toUpperCase())),
    'tight headings': everywhere((text) => text.replace(/^## (\w+): /gm, '##$1 :')),
    'a numbered hint with a direction mark': edited('afford/en.md', '## Hint', '\u200f## Hint ۱:'),
    'a name with spaces': edited('afford/en.md', 'exactly-enough', '`Exactly enough`'),
    'a diff with a space after its marks': edited('afford/code.md', '+  return', '+   return'),
    'a diff with other spacing': edited('afford/code.md', '-  return coins >= cost;', '-return coins>=cost;'),
    'a trailing comma': edited('tutorial.json', '["afford"]', '[".\\\\afford/",],'),
    'capital keys': edited('tutorial.json', '"title": { "en"', '"Title": { "EN"'),
  }),
)('%s makes no difference', async (_, files) => {
  expect(await open(files)).toEqual(await open(sample));
});

test('a heading inside a code block is code, and a solution may be a diff', async () => {
  const code = [
    fenced('File: a.js', 'const notes = `\n## Hint\n`;\n\nrun();'),
    fenced('Solution', ' `;\n+// Go.\n-run();\n+run(notes);', 'diff'),
    fenced('Checks', ''),
  ];
  const { exercise } = await open({ ...sample, 'afford/code.md': code.join('') });
  expect(exercise.solution['a.js']).toBe('const notes = `\n## Hint\n`;\n// Go.\n\nrun(notes);\n');
});

test('a carried file is an earlier lesson’s solution, and must have been there', async () => {
  const carrying = async (name) => {
    const files = {
      ...edited('tutorial.json', '"afford"', '"afford", "next"'),
      'next/en.md': '# Next',
      'next/code.md': `${fenced('File: b.js', '')}## Carry: ${name}\n${fenced('Solution: b.js', '1')}${fenced('Checks', '')}`,
    };
    const read = async (path) => files[path];
    return (await readLesson(read, (await readTutorial(read)).tracks[0], 'next')).exercise;
  };
  expect(await carrying('shop.js')).toMatchObject({
    starter: { 'shop.js': expect.stringContaining('coins >= cost') },
    carried: { 'shop.js': ['afford'] },
  });
  await expect(carrying('store.js')).rejects.toThrow('next/code.md, line 5: No earlier lesson has store.js');
});

describe('refuses with the file, the line and the fix', () => {
  test.each([
    [edited('package.json', 'tutorial', 'game'), /^package.json, line 1: A tutorial needs "manyhands"/],
    [edited('tutorial.json', '1,', '2,'), /^tutorial.json, line 2: Format 2 needs a newer Manyhands/],
    [edited('tutorial.json', '1,', '1'), /^tutorial.json, line 3: This is not JSON/],
    [edited('tutorial.json', '"afford"', '"../x"'), /line 5: "lessons" must list folders inside/],
    [edited('tutorial.json', '"afford"', '"afford", "afford/"'), /lists "afford" twice/],
    [edited('tutorial.json', '{ "en": "Prices" }', '"Prices"'), /line 3: Give "title" for each language/],
    [edited('tutorial.json', '"Prices"', '"Prices", "fa": "قیمت"'), /^afford\/fa.md: This file is missing/],
    [edited('afford/en.md', '# Can', 'Can'), /^afford\/en.md, line 1: Start with the title/],
    [edited('afford/en.md', '## Mistake', '## Mistak'), /en.md, line 13: .* is not a part of a lesson/],
    [edited('afford/en.md', 'Compare', '\ufffd'), /en.md, line 7: .*Save the file as UTF-8/],
    [edited('afford/en.md', 'Compare', 'x'.repeat(200_000)), /over 200000 characters/],
    [edited('afford/code.md', '## Checks', '## Tests'), /code.md, line 17: "## Tests" is not a part/],
    [
      edited('afford/code.md', 'Solution: shop.js', 'Solution: store.js'),
      /line 11: store.js should be one of/,
    ],
    [
      edited('afford/code.md', '-  return coins >=', '-  return gold >='),
      /line 32: These lines are not in the/,
    ],
    [edited('afford/code.md', 'cost;\n}', 'cost;\nreturn coins >= cost;\n}'), /in the solution 2 times/],
    [edited('afford/code.md', 'coins > cost;\n```', 'coins > cost;'), /line 32: This code block never ends/],
  ])('%#: $1', async (files, message) => {
    await expect(open(files)).rejects.toThrow(message);
  });
});
