import { expect, test } from 'vitest';
import { inventCode } from './support/big-class.ts';
import { type Files, ownWords, packageFiles, roster } from './support/class-folder.ts';
import { pick, type Random, rename, seeded } from './support/disguises.ts';
import { received, score, tarball } from './support/score.ts';

const KINDS = [
  'tutorial',
  'tutorial',
  'game',
  'game',
  'game',
  'game',
  'art',
  'art',
  'bot',
  'bot',
  'app',
  'app',
  'app',
];
const TOPICS = ['git', 'oop', 'made-up'];
const CLOSES = Date.UTC(2025, 0, 31);
const COURSE = `timeZone: UTC
levels:
${['tutorial 0', 'game 1', 'art 1', 'bot 2', 'app 3']
  .map((level) => level.split(' '))
  .map(
    ([id, rank]) =>
      `  - { id: ${id}, rank: ${rank}, kinds: [${id}], coding: ${id !== 'art'}, closes: 2025-01-31 00:00 }`,
  )
  .join('\n')}`;

interface Work {
  name: string;
  kind: string;
  version: string;
  code: string;
  files: Files;
  dependencies: Record<string, string>;
  topic: string;
}

const sound = (random: Random) => Buffer.from(Array.from({ length: 2000 }, () => random() * 256));

function ownWork(name: string, kind: string, version: string, random: Random): Work {
  const code = inventCode(random, 5);
  const lesson = `${ownWords(`${random()}`, 60).join(' ')}\n\n\`\`\`js\n${code}\`\`\`\n`;
  const files = { art: { 'tune.ogg': sound(random) }, tutorial: { 'lesson.md': lesson } }[kind] ?? {
    'logic.js': code,
  };
  return { name, kind, version, code, files, dependencies: {}, topic: pick(TOPICS, random) };
}

/** Takes from another's work in one of the ways that students do, fair or not. */
function takeFrom(work: Work, other: Work, random: Random): void {
  const { files, dependencies } = work;
  const id = Object.keys(files).length;
  const depend = () => Object.assign(dependencies, { [other.name]: pick(['^1.0.0', '1.0.0', '*'], random) });
  pick(
    [
      depend,
      depend,
      depend,
      () =>
        depend() && Object.assign(files, { [`patches/${other.name.replace('/', '+')}+1.0.0.patch`]: 'diff' }),
      () =>
        Object.entries(other.files).map(([path, bytes]) =>
          Object.assign(files, { [`t${id}/${path}`]: bytes }),
        ),
      () => Object.assign(files, { [`t${id}.js`]: rename(other.code, random) }),
      () => Object.assign(files, { [`t${id}.md`]: `\`\`\`js\n${other.code}\`\`\`\n` }),
    ],
    random,
  )();
}

function classOf(works: Work[], lastTime: number): Files[] {
  const packed = works.map(({ name, kind, version, files, dependencies, topic }, at) => ({
    [`submissions/${at}.tgz`]: tarball(
      packageFiles(name, kind, files, { version, dependencies, manyhands: { kind, topic } }),
    ),
  }));
  const timeOf = (at: number) => (at < KINDS.length ? Date.UTC(2025, 0, 1 + at) : lastTime + at * 1000);
  const receipts = works.map(
    ({ name, version }, at) => `${name},${version},${new Date(timeOf(at)).toISOString()}`,
  );
  const members = KINDS.map((_, at) => `s${at}`);
  return [{ 'course.yaml': COURSE, 'roster.csv': roster(members) }, received(...receipts), ...packed];
}

/** What each of the others has, leaving aside what the team's own uses gave them. */
async function pointsBeside(team: string, parts: Files[]) {
  const { students } = (await score(...parts)).scores;
  return students
    .filter(({ id }) => id !== team)
    .map(({ id, lines }) => ({
      id,
      points: lines
        .filter(({ rule, other }) => !(rule === 'used-by' && other?.startsWith(`@${team}/`)))
        .reduce((sum, { points }) => sum + points, 0),
    }));
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, at) => at + 1);

test.each(SEEDS)(
  'whatever a team hands in last, the others keep what they earned (seed %i)',
  async (seed) => {
    const random = seeded(seed * 7919);
    const works: Work[] = [];
    for (const [at, kind] of KINDS.entries()) {
      const work = ownWork(`@s${at}/work`, kind, '1.0.0', random);
      for (const other of works) if (random() < 0.3) takeFrom(work, other, random);
      works.push(work);
    }
    const team = `s${Math.floor(random() * KINDS.length)}`;
    const before = await pointsBeside(team, classOf(works, 0));
    expect(before.filter(({ points }) => points > 0).length).toBeGreaterThan(2);

    for (const time of [CLOSES - 3_600_000, CLOSES - 3_600_000, CLOSES + 3_600_000]) {
      const last = Array.from({ length: pick([1, 2, 4], random) }, (_, at) => {
        const name = pick([`@${team}/work`, `@${team}/work`, `@${team}/aaa`], random);
        const kind = pick([...KINDS, 'no-such-kind'], random);
        const work = ownWork(name, kind, pick([`0.${at}.1`, `1.${at}.1`, `2.${at}.0`], random), random);
        if (random() < 0.3) work.files = { 'index.js': '' };
        for (const other of works) if (random() < 0.4) takeFrom(work, other, random);
        return work;
      });
      const after = await pointsBeside(team, classOf([...works, ...last], time));
      expect(after.filter(({ points }, at) => points < before[at].points - 1e-9)).toEqual([]);
    }
  },
);
