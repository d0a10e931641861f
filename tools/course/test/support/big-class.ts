// A sample class of 93. Its answers are added up here, deed by deed, without any of the scoring code.
import { type Files, submission } from './class-folder.ts';
import { addJunk, pick, type Random, reformat, rename, seeded } from './disguises.ts';

/** A module of made-up logic, different every time. */
export function inventCode(random: Random, functions = 8): string {
  const name = () => pick(['coins', 'health', 'army', 'power', 'steps', 'speed', 'cost', 'turn'], random);
  const value = (depth: number): string =>
    depth === 0
      ? pick(
          [`side.${name()}`, String(Math.floor(random() * 500)), 'amount', `side.${name()}[amount]`],
          random,
        )
      : pick(
          [
            `(${value(depth - 1)} ${pick([...'+-*%<>'], random)} ${value(0)})`,
            `Math.max(${value(0)}, ${value(depth - 1)})`,
          ],
          random,
        );
  const statement = () =>
    pick(
      [
        `side.${name()} += ${value(2)};`,
        `if (${value(1)}) return ${value(1)};`,
        `amount = ${value(3)};`,
        `side.${name()}.push(${value(1)});`,
      ],
      random,
    );
  const body = () => Array.from({ length: 4 }, () => `  ${statement()}\n`).join('');
  return Array.from(
    { length: functions },
    (_, index) => `export function step${index}(side, amount) {\n${body()}}\n`,
  ).join('\n');
}

const GIVEN = ['سارا', 'رضا', 'امید', 'مینا', 'נועם', 'טל', 'ליאור', 'יעל', 'Dana', 'Sam', 'علی‌رضا', 'Zoë'];
const COURSE = `title: Sample class of 93
timeZone: Asia/Tehran
topics: [topic0, topic1, topic2]
levels:
  - { id: tutorials, rank: 0, kinds: [tutorial] }
  - { id: core, rank: 1, kinds: [game] }
  - { id: art, rank: 1, kinds: [art], coding: false }
  - { id: plugins, rank: 2, kinds: [renderer, bot] }
  - { id: final, rank: 3, kinds: [app], closes: "2025-02-01 20:00" }
`;

export function bigClass(seed: number) {
  const random = seeded(seed);
  // 15 pairs, then 63 students alone, of whom the last three hand in nothing.
  const students = Array.from({ length: 93 }, (_, index) => ({
    id: `s${index}`,
    team: index < 30 ? `pair${index >> 1}` : `s${index}`,
  }));
  const teams = [...new Set(students.map(({ team }) => team))].slice(0, -3);
  const kinds = ['tutorial', 'game', 'app', 'art', 'app', 'game', 'renderer', 'app', 'app', 'bot', 'app'];
  const works = teams.map((team, index) => {
    const kind = kinds[index % kinds.length] as string;
    const tune = Buffer.from(Array.from({ length: 3000 }, () => random() * 256));
    return {
      team,
      kind,
      name: `@${team}/${kind}`,
      code: inventCode(random),
      tune,
      topic: `topic${index % 3}`,
    };
  });
  const ofKind = (...wanted: string[]) => works.filter(({ kind }) => wanted.includes(kind));

  const points = new Map<string, number>();
  const [uses, findings, receipts, parts]: [string[][], string[][], string[], Files[]] = [[], [], [], []];
  for (const work of works) {
    const { team, kind, name, code, topic } = work;
    const late = kind === 'app' && random() < 0.1;
    const files: Files = kind === 'art' ? { 'tune.ogg': work.tune } : { 'logic.js': code };
    const manifest = {
      manyhands: { kind, topic },
      dependencies: {} as Record<string, string>,
      devDependencies: {} as Record<string, string>,
    };
    const earn = (used: typeof work, state: string) => {
      uses.push([name, used.name, state]);
      if (!late && state === 'unmodified') points.set(team, (points.get(team) ?? 0) + 1.5);
      points.set(used.team, (points.get(used.team) ?? 0) + (state === 'unmodified' ? 2 : 1));
    };

    if (kind !== 'tutorial' && random() < 0.5) {
      const tutorial = pick(ofKind('tutorial'), random);
      manifest.devDependencies[tutorial.name] = '^1.0.0';
      earn(tutorial, 'unmodified');
    }
    if (kind === 'game' && work !== ofKind('game')[0] && random() < 0.2) {
      manifest.dependencies[ofKind('game')[0]?.name as string] = '^1.0.0';
      findings.push(['same-level', name]);
    }
    const shelves =
      kind === 'app' ? [['game'], ['art'], ['renderer', 'bot']] : kind === 'bot' ? [['game']] : [];
    for (const shelf of shelves) {
      const used = pick(ofKind(...shelf), random);
      const way = pick(['name', 'name', 'name', 'alias', 'patch', 'copy', 'disguise', 'unused'], random);
      if (way === 'name' || way === 'patch') manifest.dependencies[used.name] = '^1.0.0';
      if (way === 'alias') manifest.dependencies[used.kind] = `npm:${used.name}@1`;
      if (way === 'patch') files[`patches/${used.name.replace('/', '+')}+1.0.0.patch`] = 'diff';
      if (used.kind === 'art' && (way === 'copy' || way === 'disguise'))
        files['theme.ogg'] = used.tune.subarray(way === 'copy' ? 0 : 100);
      else if (way === 'copy') files[`engines/${used.kind}.js`] = used.code.replaceAll('\n', '\r\n');
      else if (way === 'disguise')
        files[`my-${used.kind}.js`] = addJunk(reformat(rename(used.code, random)), random);
      if (way === 'unused') {
        manifest.devDependencies[used.name] = '^1.0.0';
        findings.push(['unused-dependency', name]);
      } else earn(used, way === 'patch' || way === 'disguise' ? 'edited' : 'unmodified');
    }
    if (late) findings.push(['late', name]);
    receipts.push(`${name},1.0.0,2025-02-01T16:${late ? 31 : 29}:00Z`);
    parts.push(submission(name, kind, files, manifest));
  }

  const rows = students.map(
    ({ id, team }, index) =>
      `${id},${GIVEN[index % GIVEN.length]} ${index},${id}@example.org,${team === id ? '' : team}`,
  );
  parts.push({
    'course.yaml': COURSE,
    'roster.csv': `id,name,email,team\n${rows.join('\n')}`,
    'received.csv': `package,version,time\n${receipts.join('\n')}`,
  });
  // In whole thousandths, which are exact.
  const totals = students.map(({ id, team }) => [
    id,
    Math.round(((points.get(team) ?? 0) * (team === id ? 1000 : 650)) / 10) / 100,
  ]);
  return { parts, totals: Object.fromEntries(totals), uses, findings };
}
