// A class whose students take from each other in every way, fair or not.
import { inventCode } from './big-class.ts';
import { type Files, ownWords, packageFiles, roster } from './class-folder.ts';
import { pick, type Random, rename } from './disguises.ts';
import { received, tarball } from './score.ts';

export const KINDS = [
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
export const CLOSES = Date.UTC(2025, 0, 31);
const COURSE = `timeZone: UTC
levels:
${['tutorial 0', 'game 1', 'art 1', 'bot 2', 'app 3']
  .map((level) => level.split(' '))
  .map(
    ([id, rank]) =>
      `  - { id: ${id}, rank: ${rank}, kinds: [${id}], coding: ${id !== 'art'}, closes: 2025-01-31 00:00 }`,
  )
  .join('\n')}`;

export interface Work {
  name: string;
  kind: string;
  version: string;
  code: string;
  files: Files;
  dependencies: Record<string, string>;
  topic: string;
}

const sound = (random: Random) => Buffer.from(Array.from({ length: 2000 }, () => random() * 256));

export function ownWork(name: string, kind: string, version: string, random: Random): Work {
  const code = inventCode(random, 5);
  const lesson = `${ownWords(`${random()}`, 60).join(' ')}\n\n\`\`\`js\n${code}\`\`\`\n`;
  const files = { art: { 'tune.ogg': sound(random) }, tutorial: { 'lesson.md': lesson } }[kind] ?? {
    'logic.js': code,
  };
  return { name, kind, version, code, files, dependencies: {}, topic: pick(TOPICS, random) };
}

/** Takes from another's work in one of the ways that students do, fair or not. */
export function takeFrom(work: Work, other: Work, random: Random): void {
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

export function classOf(works: Work[], lastTime: number): Files[] {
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
