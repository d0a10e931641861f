import { checkGitLesson } from '@manyhands/git-workbench';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';

const check = (scenario, languages) =>
  checkGitLesson(
    { 'scenario.yaml': typeof scenario === 'string' ? scenario : stringify(scenario) },
    languages,
  );
const say = { en: 'Sample' };
const save = (file, text, message = `Write ${text}`) => [{ write: file, text }, { commit: message }];
const start = save('a.js', 'one\n\ntwo\n\nthree\n', 'First');
const sample = {
  start,
  goals: [{ say, when: { in: 'main', file: 'b.js', has: 'done' } }],
  solution: save('b.js', 'done'),
};
const edit = (from, to) => [{ edit: 'a.js', from, to }, { commit: to }];
const diverged = (theirs, ours) => [{ branch: 'side' }, ...theirs, { switch: 'main' }, ...ours];
const clash = [...diverged(edit('two', 'left'), edit('two', 'right')), { merge: 'side' }];
const partnerPushes = ['push', { partner: ['pull', ...edit('one', 'theirs'), 'push'] }];

/** Whether a condition holds after some steps. */
async function holds(steps, when, more = []) {
  const goals = [
    { say, when },
    { say: { en: 'End' }, when: { file: 'end' } },
  ];
  const problems = await check({
    start: [...start, ...more],
    goals,
    solution: [...steps, { create: 'end' }],
  });
  if (problems.length)
    expect(problems).toEqual(['scenario.yaml: The solution does not meet the goal "Sample"']);
  return !problems.length;
}

describe('git', () => {
  test.each([
    [
      'a fast-forward adds no commit',
      [...diverged(edit('one', 'uno'), []), { merge: 'side' }],
      { at: 'side' },
    ],
    [
      'a merge keeps both edits of one file',
      [...diverged(edit('one', 'uno'), edit('three', 'tres')), { merge: 'side' }],
      { file: 'a.js', has: 'uno two tres', includes: ['uno', 'tres'], not: { at: 'side' } },
    ],
    [
      'a second merge starts from the first',
      [
        ...diverged(edit('one', 'uno'), edit('three', 'tres')),
        { merge: 'side' },
        { switch: 'side' },
        ...edit('uno', 'eins'),
        { switch: 'main' },
        { merge: 'side' },
      ],
      { in: 'main', file: 'a.js', has: 'eins two tres' },
    ],
    [
      'the same edit on both sides is no conflict',
      [...diverged(edit('two', 'dos'), [...edit('two', 'dos'), ...edit('one', 'uno')]), { merge: 'side' }],
      { in: 'main', includes: 'side' },
    ],
    [
      'a conflict shows both sides',
      clash,
      { file: 'a.js', has: 'one <<<<<<< HEAD right ======= left >>>>>>> side three' },
    ],
    [
      'deleting an edited file is a conflict',
      [...diverged([{ delete: 'a.js' }, { commit: 'Gone' }], edit('two', 'dos')), { merge: 'side' }],
      { file: 'a.js', has: ['<<<<<<<', 'dos'] },
    ],
    [
      'a merge that keeps our side is still committed',
      [...clash, { resolve: 'a.js', keep: 'current' }, { commit: '' }],
      { at: "Merge branch 'side'", includes: 'left' },
    ],
    ['an abort puts everything back', [...clash, 'abort'], { at: 'right', file: 'a.js', lacks: 'left' }],
    [
      'a revert keeps later work',
      [...edit('one', 'uno'), ...edit('three', 'tres'), { revert: 'uno' }],
      { in: 'main', file: 'a.js', has: 'one two tres', commits: 3 },
    ],
    [
      'a revert can conflict',
      [...edit('one', 'uno'), ...edit('uno', 'eins'), { revert: 'uno' }],
      { file: 'a.js', has: 'eins ======= one' },
    ],
    [
      'a new branch takes uncommitted work along',
      [{ create: 'c.js' }, { branch: 'شاخه/تازه' }],
      { on: 'شاخه/تازه', file: 'c.js' },
    ],
    ['a discarded new file is gone', [{ create: 'c.js' }, { discard: 'c.js' }], { not: { file: 'c.js' } }],
  ])('%s', async (_, steps, when) => {
    expect(await holds(steps, when)).toBe(true);
  });

  test('a pull merges what the partner pushed, and then a push is taken', async () => {
    const shared = { in: 'origin/main', file: 'a.js', has: 'theirs two ours' };
    expect(await holds([...edit('three', 'ours'), 'pull'], shared, partnerPushes)).toBe(false);
    expect(await holds([...edit('three', 'ours'), 'pull', 'push'], shared, partnerPushes)).toBe(true);
  });

  test.each([
    ['no-message', [{ create: 'c.js' }, { commit: '  ' }]],
    ['nothing-changed', [{ commit: 'Again' }]],
    ['nothing-chosen', [{ create: 'c.js' }, { commit: 'None', only: [] }]],
    ['uncommitted', [{ branch: 'side' }, { create: 'c.js' }, { switch: 'main' }]],
    ['markers-left', [...clash, { edit: 'a.js', from: '<<<<<<< HEAD', to: '' }, { commit: 'Merge' }]],
    ['unfinished-merge', [...clash, { switch: 'side' }]],
    ['visiting', [{ visit: 'First' }, { create: 'c.js' }, { commit: 'Lost' }]],
    ['not-on-branch', [...diverged(edit('one', 'uno'), []), { revert: 'uno' }]],
    ['already-undone', [...edit('one', 'uno'), { revert: 'uno' }, { revert: 'uno' }]],
    ['behind', [...edit('three', 'ours'), 'push']],
    ['space-in-branch', [{ branch: 'my idea' }]],
    ...['', 'HEAD', 'origin/x', 'a..b', 'x.lock', 'a//b', '-x', 'a~1', 'nul'].map((branch) => [
      'bad-branch-name',
      [{ branch }],
    ]),
    ...['Main', 'main/x'].map((branch) => ['branch-exists', [{ branch }]]),
    ...['', '.git', '.GIT', '../x', 'a/b.js', 'con.js', 'x.'].map((create) => [
      'bad-file-name',
      [{ create }],
    ]),
    ['file-exists', [{ create: 'A.js' }]],
    ['file-too-long', [{ write: 'a.js', text: 'x\n'.repeat(501) }]],
    ['file-too-long', [{ write: 'a.js', text: 'x'.repeat(20_001) }]],
    ['too-many-files', Array.from({ length: 30 }, (_, index) => ({ create: `f${index}` }))],
  ])('refuses with %s (%#)', async (refused, steps) => {
    expect(
      await check({ ...sample, start: [...start, ...partnerPushes], wrong: [{ steps, refused }] }),
    ).toEqual([]);
  });
});

test.each([
  ['cost=10', true],
  ['cost  =\n10;', true],
  ['cost = 100', false],
  ['cost = 10.5', false],
  ['mycost = 10', false],
])('has finds "cost = 10" in %j: %s', async (text, expected) => {
  expect(await holds([{ write: 'a.js', text }], { file: 'a.js', has: 'cost = 10' })).toBe(expected);
});

describe('the check', () => {
  const mistake = { steps: save('b.js', 'oops'), when: { file: 'b.js', has: 'oops' }, say: { en: 'Oops' } };

  test('passes a sound lesson, however its file was saved', async () => {
    const text = stringify({ ...sample, wrong: [mistake] });
    expect(await check(text, ['en'])).toEqual([]);
    expect(await check(text.replaceAll(' ', '\u00a0'))).toEqual([]);
    expect(await check(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual([]);
  });

  test.each([
    [{ solution: [] }, /solution does not meet the goal "Sample"/],
    [{ start: [...start, ...sample.solution] }, /Every goal is met before/],
    [{ start: [{ commit: 'Empty' }] }, /Step 1 of start is refused: Nothing has changed/],
    [
      { solution: [{ merge: 'nowhere' }] },
      /Step 1 of the solution is refused: There is no branch called nowhere/,
    ],
    [{ open: 'z.js' }, /open names z.js/],
    [{ wrong: [{ ...mistake, steps: sample.solution }] }, /Wrong answer 1 meets every goal/],
    [{ wrong: [{ ...mistake, steps: [] }] }, /Wrong answer 1 gets no message/],
    [{ wrong: [mistake, { ...mistake, say }] }, /Wrong answer 2 gets an earlier one's message: "Oops"/],
    [{ wrong: [{ ...mistake, when: { file: 'b.js' } }] }, /Step 1 of the solution gets the message "Oops"/],
    [{ wrong: [{ steps: [], refused: 'behind' }] }, /should be refused with behind/],
    [{ wrong: [{ steps: ['abort'], refused: 'behind' }] }, /refused at step 1 with nothing-to-abort/],
    [{ partner: [{ when: { commits: 1 }, steps: ['push'], say }] }, /A step of the partner is refused/],
    [{ partner: [{ when: { commits: 9 }, steps: [], say }] }, /never sets off/],
  ])('finds a broken lesson %#', async (changes, problem) => {
    expect((await check({ ...sample, ...changes })).join('\n')).toMatch(problem);
  });

  test('finds a missing translation, and a missing file', async () => {
    expect(await check(sample, ['en', 'fa'])).toEqual(['scenario.yaml: "Sample" has no words in fa.']);
    expect(await checkGitLesson({})).toEqual(['scenario.yaml: A git lesson needs this file in its folder.']);
  });

  test.each([
    ['start:\n  - comit: A\n', /line 2: Expected a step: write, /],
    ['start:\n  - commit: Add: a soldier\n', /line 2: .*in quotes/],
    ['start:\n\t- push\n', /line 2: .*Indent with spaces/],
    ['start: []\nsolution: []\n', /"goals" is missing/],
    [
      'start: []\ngoals:\n  - say: { en: A }\n    when:\n      branch: main\n',
      /line 5: "branch" does not belong here/,
    ],
    ['start: []\ngoals:\n  - say: Commit\n', /line 3: Expected words by language/],
    ['start: []\ngoals:\n  - say: { en: A }\n    when: { has: x }\n', /line 4: has and lacks need a file/],
    ['start: *nothing\n', /Check the aliases/],
    ['', /Expected keys and values/],
  ])('names the place of a slip in the file %#', async (text, problem) => {
    expect((await check(text)).join('\n')).toMatch(problem);
  });
});
