import { readFileSync } from 'node:fs';
import { contractsUntil, readAnnouncements, readSetup } from '@manyhands/course/folder';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';
import { classFolder } from '../../../apps/class-server/test/support/class.ts';

const block = (yaml, label = 'contract') => `\`\`\`${label}\n${yaml}\n\`\`\``;
const under = (body) => `# Sample notices\n\n## 2026-10-12 Stronger castles\n\nBy Thursday.\n\n${body}\n`;

async function read(text, onFault = undefined) {
  const folder = classFolder({ 'announcements.md': text });
  return readAnnouncements(folder, (await readSetup(folder)).course, onFault);
}

describe('a contract block', () => {
  const clean = block('duel: { health: 25 }\nrequire: [get_coins]');
  test.each(
    Object.entries({
      clean: under(clean),
      'with CRLF and a byte-order mark': `\ufeff${under(clean).replaceAll('\n', '\r\n')}`,
      'in long form': under(block('duel:\n  health: 25\nrequire:\n  - get_coins')),
      'with tabs': under(block('duel:\n\thealth: 25\nrequire: get_coins')),
      'in capitals, with Persian digits': under(
        block('Duel: { Health: ۲۵ }\nRequire: [get_coins]', ' Contract'),
      ),
      'with a call': under(block('duel: { health: "25" }\nrequire: get_coins(team_id), teach')),
      'labelled yaml': under(block('# More health\nduel: { health: 25 }\nrequire: [get_coins]', 'yaml')),
      'under a key': under(block('contract:\n  duel: { health: 25 }\n  require: [get_coins]', '')),
      'with a misspelt label': under(block('duel: { health: 25 }\nrequire: [get_coins]', 'contarct')),
      'with tildes': under(clean.replaceAll('```', '~~~')),
      indented: under(clean.replace(/^/gm, '  ')),
      'in two blocks': under(`${block('duel: { health: 25 }')}\n${block('require: [get_coins]')}`),
    }),
  )('is read %s', async (_, text) => {
    expect(await read(text)).toEqual([
      {
        time: Date.UTC(2026, 9, 12),
        title: 'Stronger castles',
        body: 'By Thursday.',
        change: { options: { duel: { health: 25 } }, require: ['get_coins'] },
      },
    ]);
  });

  test('is not seen in other code, or in words', async () => {
    const body = `The duel: a game for 2.\nWe require: patience.\n\n${block("require: ['fs']", 'js')}`;
    const [{ change, body: kept }] = await read(under(body));
    expect([change, kept]).toEqual([undefined, `By Thursday.\n\n${body}`]);
  });

  test.each([
    [
      block('duel: { helth: 25 }'),
      8,
      '"helth" is not a setting here. Write one of: health, distance, income, soldiers.',
    ],
    [block('duel:\n  health: many'), 9, '"many" is not a number'],
    [block('duel:\n  income: 1\n  health: 0'), 10, 'health must be a number from 0.001 to 1000000.'],
    [block('duel: { health: 25'), 8, 'Indent with spaces'],
    [block('health: 25'), 8, 'health belongs under duel.'],
    [block('island: { robber: 1 }'), 8, 'Write one of: duel, require.'],
    [block('duel: { castles: 3 }'), 8, 'always has two castles'],
    [block('duel:\n  soldiers:\n    "3": { cost: 4 }'), 10, 'needs both a cost and a power'],
    [block('duel: { soldiers: [scout] }'), 8, 'lists every soldier'],
    [block('duel: { soldiers: { <b>: { cost: 1, power: 1 } } }'), 8, 'cannot name a soldier'],
    [block('require: [get coins]'), 8, 'not the name of a function'],
    [block('duel: {health:25}'), 8, 'needs a space after its colon'],
    [block('duel: { income: 1,5 }'), 8, 'with a point'],
    [block('require: [get_coin]'), 8, 'Write get_coins'],
    [block('require: [getCoins]'), 8, 'Write get_coins'],
    [block(''), 8, 'changes nothing'],
    ['```contract\nduel: { health: 25 }', 7, 'has no end'],
    ['contract:\n  duel: { health: 25 }', 7, 'Put a line of ```contract above it'],
    ['duel: { health: 25 }', 7, 'Put a line of ```contract above it'],
  ])('that is wrong names the place and the fix: %j', async (body, line, words) => {
    const faults = [];
    const found = await read(under(body), (error, isOfContract) =>
      faults.push([error.message, isOfContract]),
    );
    expect(found).toEqual([]);
    expect(faults).toEqual([[expect.stringContaining(words), true]]);
    expect(faults[0][0]).toMatch(new RegExp(`announcements\\.md\\D+${line}\\b`));
  });
});

test.each(['**2999-03-01 Later**', '2999-03-01 Later\n---', '__۲۹۹۹/۰۳/۰۱__'])(
  'a block under %j does not come into force with the heading above',
  async (heading) => {
    const faults = [];
    const text = under(
      `${block('duel: { health: 25 }')}\n${heading}\nA secret.\n${block('duel: { health: 77 }')}`,
    );
    expect(
      await read(text, (error, isOfContract) => faults.push([error.message, isOfContract])),
    ).toMatchObject([{ body: 'By Thursday.', change: { options: { duel: { health: 25 } } } }]);
    expect(faults).toEqual([[expect.stringMatching(/announcements\.md\D+10\b.*is no heading/), true]]);
    expect(await read(under(`${heading}\nMere words.`))).toHaveLength(1);
  },
);

test('changes add up by their dates, whatever their order in the file', async () => {
  const announcements = await read(`
## 2026-11-01 Scouts
${block('duel: { health: 30, soldiers: { scout: { cost: 2, power: 1, speed: 2 } } }\nrequire: [pause]')}
## 2026-10-01 No change
## 2026-10-12 Stronger
${block('duel: { health: 25, income: 2 }\nrequire: [get_coins]')}`);
  const until = (day) => contractsUntil(announcements, Date.parse(day));
  expect(until('2026-10-11T23:59Z')).toEqual([]);
  expect(until('2026-10-12').map(({ title }) => title)).toEqual(['Stronger']);
  expect(until('2027-01-01')[1]).toEqual({
    since: Date.UTC(2026, 10, 1),
    title: 'Scouts',
    options: { duel: { health: 30, income: 2, soldiers: { scout: { cost: 2, power: 1, speed: 2 } } } },
    require: ['get_coins', 'pause'],
  });
});

test('an approved topic is one of the course’s, until it is refused', async () => {
  const setup = (rulings) => readSetup(classFolder({ 'rulings.yaml': rulings }));
  const approve = '- { approve: Topic, name: For Loops, reason: Sample }\n';
  expect((await setup(approve)).course.topics).toContain('for-loops');
  expect((await setup(approve + approve.replace('approve', 'refuse'))).course.topics).not.toContain(
    'for-loops',
  );
  await expect(setup('- { approve: get_range, reason: Sample }')).rejects.toThrow(
    'Write "approve: function, name: get_range"',
  );
});

test('the manual’s examples are read as it says', async () => {
  const page = readFileSync(repositoryPath('docs/contract.md'), 'utf8');
  const announcements = await read(/````md\n(.*?)````/s.exec(page)[1]);
  expect(contractsUntil(announcements, Infinity).at(-1)).toMatchObject({
    options: { duel: { health: 25, soldiers: { scout: { speed: 2 } } } },
    require: ['get_coins'],
  });
  const { course, rulings } = await readSetup(
    classFolder({ 'rulings.yaml': /```yaml\n(.*?)```/s.exec(page)[1] }),
  );
  expect([rulings.length, course.topics.at(-1)]).toEqual([3, 'loops']);
});
