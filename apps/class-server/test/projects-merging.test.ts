import type { OpenProject, ProjectStore, Server, Unsent } from '@manyhands/project-store';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesOf, openTab, projectsAt, textsOf } from './support/projects.ts';
import { openClass } from './support/serve.ts';

const REF = '.git/refs/heads/main';
const START = {
  'a.js': '1\n2\n3\n4\n5\n',
  'b.js': 'b\n',
  [REF]: 'first',
  '.git/objects/first': '',
  '.git/index': '0',
};

let served: Awaited<ReturnType<typeof openClass>>;
let server: Server;
beforeAll(async () => {
  served = await openClass();
  server = projectsAt(served.url, 'sara', (await served.as('sara')).token);
});
afterAll(() => served.close());

/** The files of every project. They are then deleted, so that the next test starts with none. */
async function takeAll() {
  const tab = await openTab(server);
  await tab.pull();
  const all: Record<string, Record<string, string>> = {};
  for (const { id } of tab.list().filter(({ isDeleted }) => !isDeleted)) {
    all[id] = textsOf((await tab.open(id)).files());
    await tab.mark(id, true);
  }
  return all;
}

async function begin(): Promise<string> {
  const tab = await openTab(server);
  const { id } = await tab.add(filesOf(START));
  await tab.push();
  return id;
}

const commit = (name: string) => ({ [REF]: name, [`.git/objects/${name}`]: 'first', '.git/index': name });
const line = (number: number, text: string) => ({ 'a.js': START['a.js'].replace(`${number}`, text) });

// Each row has what was saved first, what came later, what the project then has, and the note.
const CASES = [
  ['other files', line(1, 'x'), { 'b.js': 'y' }, { ...line(1, 'x'), 'b.js': 'y' }],
  ['other lines', line(1, 'x'), line(5, 'y'), { 'a.js': 'x\n2\n3\n4\ny\n' }],
  ['the same change', line(1, 'x'), line(1, 'x'), line(1, 'x')],
  [
    'the same line',
    line(1, 'x'),
    line(1, 'y'),
    { ...line(1, 'x'), 'a.other-version.js': line(1, 'y')['a.js'] },
    'file',
  ],
  ['a picture', { p: '\0x' }, { p: '\0y' }, { p: '\0x', 'p.other-version': '\0y' }, 'file'],
  ['a deletion and an edit', { 'a.js': undefined }, line(1, 'y'), line(1, 'y')],
  ['an edit and a deletion', line(1, 'x'), { 'a.js': undefined }, line(1, 'x')],
  ['a commit and an edit', commit('x'), { 'b.js': 'y', '.git/index': '1' }, { ...commit('x'), 'b.js': 'y' }],
  ['an edit and a commit', { 'b.js': 'x', '.git/index': '1' }, commit('y'), { ...commit('y'), 'b.js': 'x' }],
  [
    'two commits',
    { ...commit('x'), ...line(1, 'x'), c: '' },
    commit('y'),
    { ...commit('x'), ...line(1, 'x'), c: '' },
    'project',
  ],
] as const;

test.each(CASES.flatMap((row) => [false, true].map((isClosed) => ({ about: row[0], row, isClosed }))))(
  'two computers: $about, with the later tab closed first: $isClosed',
  async ({ row: [, first, later, merged, note], isClosed }) => {
    const [id, kept] = [await begin(), new Map()];
    const tabs = [await openTab(server), await openTab(server, kept)];
    for (const [at, texts] of [first, later].entries())
      (await tabs[at].open(id)).change(
        Object.entries(texts).map(([path, text]) => [path, text === undefined ? text : Buffer.from(text)]),
      );
    if (isClosed) tabs[1] = await openTab(server, kept);
    for (const tab of tabs) expect(await tab.push()).toBe(true);
    for (const tab of tabs) {
      await tab.pull();
      expect(textsOf((await tab.open(id)).files())).toEqual({ ...START, ...merged });
      expect(tab.notes(id).map(({ about }) => about)).toEqual(note ? [note] : []);
    }
    const { [id]: _, ...copies } = await takeAll();
    // The other commit's objects may come along, and do no harm.
    for (const copy of Object.values(copies)) delete copy['.git/objects/x'];
    expect([kept.size, Object.values(copies)]).toEqual([
      0,
      note === 'project' ? [{ ...START, ...later }] : [],
    ]);
  },
);

/** Students type, commit and close tabs, while requests and answers get lost and the server restarts. */
async function work(seed: number, count: number) {
  let state = seed * 7919;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const id = await begin();
  const [typed, commits] = [new Set<string>(), new Set<string>()];
  let [serial, isCalm] = [0, false];

  function edit(project?: OpenProject) {
    if (!project) return;
    const [texts, name, path] = [
      textsOf(project.files()),
      `n${++serial}`,
      ['a.js', 'b.js', 'c.js'][below(3)],
    ];
    if (below(8) === 0) {
      commits.add(name);
      return project.change(filesOf({ ...commit(name), [`.git/objects/${name}`]: texts[REF] }));
    }
    const lines = texts[path]?.split('\n') ?? [];
    for (const replaced of lines.splice(below(lines.length + 1), below(4) === 0 ? 1 : 0, name))
      typed.delete(replaced);
    typed.add(name);
    project.change(filesOf({ [path]: lines.join('\n') }));
  }

  type Computer = { kept: Map<string, Unsent>; tab?: ProjectStore; project?: OpenProject };
  async function reload(computer: Computer) {
    const shaky =
      (ask) =>
      async (...args) => {
        if (!isCalm && below(6) === 0) throw new Error('The request is lost.');
        const answer = await ask(...args);
        if (!isCalm && below(3) === 0) edit(computer.project);
        if (!isCalm && below(5) === 0) throw new Error('The answer is lost.');
        return answer;
      };
    computer.project = undefined;
    computer.tab = await openTab(
      { list: shaky(server.list), news: shaky(server.news), save: shaky(server.save) },
      computer.kept,
    );
    computer.project = await computer.tab.open(id).catch(() => undefined);
  }

  const computers: Computer[] = Array.from({ length: count }, () => ({ kept: new Map() }));
  for (let step = 0; step < 70; step++) {
    const [computer, what] = [computers[below(count)], below(10)];
    if (step === 35 && seed % 8 === 0) await served.restart();
    if (!computer.project || what === 0) await reload(computer);
    else if (what < 5) edit(computer.project);
    else if (what < 8) await computer.tab.push();
    else await computer.tab.pull().catch(() => {});
  }
  isCalm = true;
  for (const computer of computers) {
    if (!computer.project) await reload(computer);
    expect([await computer.tab.push(), computer.kept.size]).toEqual([true, 0]);
  }
  for (const { tab } of computers) await tab.pull();
  const all = await takeAll();
  for (const { project } of computers) expect(textsOf(project.files())).toEqual(all[id]);

  const lines = Object.values(all).flatMap((texts) =>
    Object.entries(texts).flatMap(([path, text]) => (path.startsWith('.git/') ? [] : text.split('\n'))),
  );
  expect([...typed].filter((name) => !lines.includes(name))).toEqual([]);
  for (const texts of Object.values(all))
    for (let name = texts[REF]; name !== ''; name = texts[`.git/objects/${name}`]) {
      expect(name, 'a commit in the history').toBeDefined();
      commits.delete(name);
    }
  expect([...commits]).toEqual([]);
  return all;
}

const seeds = (count: number) =>
  Array.from({ length: Number(process.env.SEEDS ?? count) }, (_, at) => at + 1);

test.each(seeds(16))('two computers lose no line and no commit, and end alike (seed %i)', async (seed) => {
  await work(seed, 2);
});

test.each(seeds(5))('one computer never gets a second version of its own work (seed %i)', async (seed) => {
  const all = Object.values(await work(seed, 1));
  expect([all.length, Object.keys(all[0]).filter((path) => path.includes('other-version'))]).toEqual([1, []]);
});
