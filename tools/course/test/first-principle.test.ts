import { expect, test } from 'vitest';
import type { Files } from './support/class-folder.ts';
import { pick, seeded } from './support/disguises.ts';
import { score } from './support/score.ts';
import { CLOSES, classOf, KINDS, ownWork, takeFrom, type Work } from './support/takers.ts';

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
