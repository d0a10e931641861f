import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { client, PASSWORD, writeFiles } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { solution } from '../../tools/scaffold/test/solutions/index.ts';
import { health, LEADER, MAGENTA_CASTLE, OWN, playToTheEnd } from './coursework.ts';

const ROSTER = `id,name,email,team
sara,سارا (sample),sara@example.org,
noam,נועם (sample),noam@example.org,owls
tal,טל (sample),tal@example.org,owls
mina,Mina (sample),mina@example.org,
omid,Omid (sample),omid@example.org,
reza,Reza (sample),reza@example.org,
idle,Idle (sample),idle@example.org,
`;

describeInBrowser('a whole course, on loopback with real processes', () => {
  const newPage = useBrowser();
  async function openPage() {
    const page = await newPage({ viewport: { width: 1100, height: 620 } });
    page.setDefaultTimeout(120_000);
    return page;
  }

  test('goes from an empty folder to the right grades', { timeout: 1_800_000 }, async () => {
    const teacher = computer('http://127.0.0.1:0/');
    const homes = [teacher.home];
    await teacher.run('.', 'manyhands class init class --time-zone UTC');
    const folder = writeFiles(join(teacher.home, 'class'), { 'roster.csv': ROSTER });
    const codes = JSON.parse(await teacher.run('.', 'manyhands class codes class --json'));
    const { url, stop } = await teacher.serve(folder, '--upstream', 'none');
    onTestFinished(async () => {
      await stop();
      for (const home of homes) rmSync(home, { recursive: true, maxRetries: 5 });
    });

    async function student(id: string) {
      const laptop = computer(url, `${id}@example.org`);
      homes.push(laptop.home);
      const { code } = codes.find((slip) => slip.id === id);
      await laptop.run('.', `manyhands login ${url} --id ${id} --code ${code}`, PASSWORD);
      return {
        ...laptop,
        write: (work: string, files: Record<string, string>) => writeFiles(join(laptop.home, work), files),
        addToApp(file: string, code: string) {
          const config = readFileSync(join(laptop.home, 'game/config.js'), 'utf8');
          this.write('game', { [file]: code, 'config.js': `import './${file}';\n${config}` });
        },
        async commit(work: string) {
          await laptop.run(work, 'git add .');
          await laptop.run(work, 'git commit --message Work');
        },
      };
    }

    // The lower levels. Sara's first try breaks the contract, and Mina does not use git.
    const sara = await student('sara');
    await sara.run('.', 'manyhands new game engine');
    const engine = solution('engine');
    sara.write('engine', { 'index.js': engine.replace('export function teach', 'function teach') });
    expect(await sara.attempt('engine', 'manyhands publish')).toMatchObject({
      status: 1,
      output: expect.stringMatching(/teach.*Nothing was published/s),
    });
    sara.write('engine', { 'index.js': engine + LEADER, 'leader.js': OWN.engine });
    await sara.commit('engine');
    expect(await sara.run('engine', 'manyhands publish')).toContain('@sara/engine 1.0.0 was received');

    const noam = await student('noam');
    await noam.run('.', 'manyhands new art art');
    noam.write('art', { 'duel-castle.svg': MAGENTA_CASTLE });
    await noam.commit('art');
    await noam.run('art', 'manyhands publish');

    const mina = await student('mina');
    await mina.run('.', 'manyhands new tutorial loops --topic callbacks');
    const lesson = readFileSync(join(mina.home, 'loops/total/en.md'), 'utf8');
    mina.write('loops', { 'total/en.md': lesson.replace('## Hint', `${OWN.lesson}\n## Hint`) });
    expect(await mina.run('loops', 'manyhands publish')).toContain('earns no git points');

    const { token } = (await client(url).login('sara', PASSWORD)).json;
    const asSara = client(url, { authorization: `Bearer ${token}` });
    const checked = async () =>
      (await asSara.get('api/packages')).json.filter(({ kit, check }) => !kit && check?.ok).length;
    await expect.poll(checked, { timeout: 300_000, interval: 500 }).toBe(3);

    // Omid uses all three as they are.
    const omid = await student('omid');
    await omid.run(
      '.',
      'manyhands compose game --engine @sara/engine --art @owls/art --tutorial @mina/loops',
    );
    omid.addToApp('greet.js', OWN.omid);
    await omid.run('game', 'manyhands build');
    const own = await openPage();
    await own.goto(pathToFileURL(join(omid.home, 'game/dist/index.html')).href);
    await own.getByRole('button', { name: 'Play', exact: true }).click();
    await expect.poll(() => health(own, 1), { timeout: 60_000 }).toBe(20);
    await own.close();
    await omid.commit('game');
    await omid.run('game', 'manyhands publish');

    // Reza patches the engine with pnpm, so that castles are stronger.
    const reza = await student('reza');
    await reza.run('.', 'manyhands compose game --engine @sara/engine --art @owls/art --no-install');
    await reza.run('game', 'pnpm install');
    await reza.run('game', 'pnpm patch @sara/engine --edit-dir ../edit');
    reza.write('edit', { 'index.js': engine.replace('health: numbers.health', 'health: 25') + LEADER });
    await reza.run('game', 'pnpm patch-commit ../edit');
    reza.addToApp('wins.js', OWN.reza);
    await reza.commit('game');
    await reza.run('game', 'manyhands publish');

    for (const [game, start] of Object.entries({ '@omid/game': 20, '@reza/game': 25 })) {
      const page = await openPage();
      await page.clock.install();
      await page.request.post(`${url}api/sign-in`, { data: { id: 'sara', password: PASSWORD } });
      await page.goto(url);
      await page.getByRole('link', { name: `Play ${game}` }).click();
      expect(await playToTheEnd(page)).toBe(start);
      expect(await page.evaluate(() => origin)).toBe('null');
      await page.close();
    }

    const scores = JSON.parse(await teacher.run('.', 'manyhands score class --json --csv grades.csv'));
    expect(scores.findings).toEqual([]);
    expect(scores.uses.map(({ user, used, state }) => `${user} ${used} ${state}`).sort()).toEqual([
      '@omid/game @mina/loops unmodified',
      '@omid/game @owls/art unmodified',
      '@omid/game @sara/engine unmodified',
      '@reza/game @owls/art unmodified',
      '@reza/game @sara/engine edited',
    ]);
    expect(Object.fromEntries(scores.students.map(({ id, total }) => [id, total]))).toEqual({
      sara: 5, // used as it is 2, edited 1, git 2
      noam: 3.9, // (used twice 4, git 2) × 0.65
      tal: 2.6, // used twice 4 × 0.65
      mina: 2, // followed once
      omid: 6.5, // three uses 4.5, git 2
      reza: 3.5, // one use 1.5, an edited use 0, git 2
      idle: 0,
    });
    expect(readFileSync(join(teacher.home, 'grades.csv'), 'utf8')).toMatch(/^omid,.*6\.5/m);

    // The gallery tells a student the same.
    const points = async () => (await asSara.get('gallery/points')).text;
    await expect.poll(points, { timeout: 120_000, interval: 500 }).toContain('<p class="total">5</p>');
  });
});
