import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { describeInBrowser, serveFolder, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { classFolder, client, PASSWORD } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { giveName, startMatch } from '../../apps/demo/test/together.ts';
import { svg } from '../../tools/art-import/test/make.ts';
import { drop, MAGENTA, press, settled, shareOf, tile } from '../../tools/art-studio/test/studio.ts';
import { solve } from '../../tools/scaffold/test/solutions/index.ts';

const IDS = ['sara', 'noam', 'tal', 'omid'];
const SLOW = { timeout: 240_000, interval: 250 };
const DRAWING = svg('viewBox="0 0 9 9"', '<path d="M0 9V0h3v2h3V0h3v9z" fill="#f0f"/>');

const target = (page, id) => page.locator(`[data-target="${id}"]`);
const showsArt = (page) =>
  expect.poll(() => shareOf(page.locator('.mh-board'), MAGENTA), SLOW).toBeGreaterThan(0);

const STARTS = {
  arcade: {
    title: 'Paddles',
    slot: 'paddle',
    async play([first], actions) {
      await first.locator('.mh-game:not([data-paused])').waitFor();
      await first.keyboard.down('ArrowUp');
      await first.keyboard.up('ArrowUp');
      await expect.poll(actions, SLOW).toEqual([-1, 0]);
    },
  },
  cards: {
    title: 'Eights',
    slot: 'back',
    async play(pages, actions) {
      const playable = (page) => page.locator('[data-drags]:not([aria-disabled])');
      let turn = 0;
      for (; ; turn++) {
        const page = pages[turn % 2];
        await page.locator('[data-target=deck]:not([aria-disabled])').waitFor();
        if (await playable(page).count()) break;
        await page.keyboard.press('d');
        await expect.poll(() => actions().length, SLOW).toBe(turn + 1);
      }
      const card = playable(pages[turn % 2]).last();
      const id = await card.getAttribute('data-target');
      expect(await target(pages[1 - (turn % 2)], id).count()).toBe(0);
      await card.dragTo(target(pages[turn % 2], 'pile'), { steps: 3 });
      await expect.poll(() => actions().at(-1), SLOW).toBe(Number(id));
    },
  },
};

describeInBrowser('a classmate’s game in every tool', () => {
  const newPage = useBrowser();
  const folder = classFolder({
    'roster.csv': `id,name,email\n${IDS.map((id) => `${id},${id} (sample),${id}@example.org\n`).join('')}`,
  });
  const teacher = computer('');
  const computers = {};
  let server = null;
  let api = null;

  beforeAll(async () => {
    const { codes } = await issueCodes(folder);
    server = await teacher.serve(folder, '--upstream', 'none');
    for (const { id, code } of codes) {
      computers[id] = computer(server.url);
      await computers[id].run('.', `manyhands login ${server.url} --id ${id} --code ${code}`, PASSWORD);
    }
    const { json } = await client(server.url).login('sara', PASSWORD);
    api = client(server.url, { authorization: `Bearer ${json.token}` });
  }, 300_000);
  afterAll(async () => {
    await server?.stop();
    for (const made of [folder, teacher.home, ...Object.values(computers).map(({ home }) => home)])
      rmSync(made, { recursive: true, maxRetries: 5 });
  });

  async function visit(id) {
    const page = await newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(110_000);
    await page.request.post(`${server.url}api/sign-in`, { data: { id, password: PASSWORD } });
    await page.goto(server.url);
    return page;
  }

  async function checked(name) {
    const checkOf = async () => (await api.get('api/packages')).json.find((one) => one.name === name)?.check;
    await expect.poll(checkOf, SLOW).toBeTruthy();
    expect(await checkOf()).toMatchObject({ ok: true });
  }

  test.each(Object.keys(STARTS))(
    'the %s start is published, drawn for, played in a room and given a tournament',
    { timeout: 900_000 },
    async (start) => {
      const { title, slot, play } = STARTS[start];
      const [name, id] = [`@sara/${start}`, `sara-${start}`];
      await computers.sara.run('.', `manyhands new game ${start} --start ${start} --no-install`);
      await computers.sara.run(start, 'manyhands publish');
      await checked(name);

      // The gallery shows it and plays it, with no art at all.
      const noam = await visit('noam');
      await noam.getByRole('link', { name: `Play ${name}` }).click();
      await noam.getByRole('button', { name: 'Play', exact: true }).click();
      await noam.locator('.mh-game:not([data-paused]) [data-target]').first().waitFor();
      await noam.goto(`${server.url}gallery/package/${name}`);
      await noam.getByText(`${id}/${slot}`).waitFor();
      expect(
        await noam.locator('.shot').evaluate((image) => image.decode().then(() => image.naturalWidth)),
      ).toBeGreaterThan(0);

      await noam.getByRole('link', { name: 'Draw for it' }).click();
      await settled(noam);
      await drop(noam, `.shelf ${tile(`${id}/${slot}`)}`, { 'drawing.svg': DRAWING });
      await showsArt(noam);
      await press(noam, 'Publish…');
      await press(noam, 'Publish');
      await noam.getByText('Published @noam/art').waitFor();
      await noam.close();
      await expect.poll(async () => (await api.get(`api/art/${id}`)).json.length, SLOW).toBe(1);

      const [tal, omid] = [await visit('tal'), await visit('omid')];
      await tal.goto(`${server.url}gallery/package/${name}`);
      await tal.getByRole('link', { name: 'Play it in a room' }).click();
      await tal.locator('.field input').fill('Tal');
      await tal.getByRole('radio', { name: '@noam/art' }).check();
      await tal.locator('.create .primary').click();
      const invitation = await tal.locator('.invitation input').inputValue();
      await omid.goto(invitation);
      await omid.locator('.seats, .alone .field input').waitFor();
      if (!(await omid.locator('.seats').count())) await giveName(omid, 'Omid');
      await startMatch(tal, omid);
      const log = () => readFileSync(join(folder, `server/rooms/${invitation.slice(-6)}.jsonl`), 'utf8');
      const actions = () =>
        log()
          .match(/"action":[^,]+/g)
          ?.map((found) => JSON.parse(found.slice(9))) ?? [];
      await play([tal, omid], actions);
      for (const page of [tal, omid]) {
        await showsArt(page);
        await page.close();
      }

      await computers.omid.run('.', `manyhands new bot ${start}-bot --game ${name}`);
      solve(join(computers.omid.home, `${start}-bot`), 'game-bot', 1);
      expect((await computers.omid.attempt(`${start}-bot`, 'npm test')).output).toContain('→ Step 2 of 3');
      await computers.omid.run(`${start}-bot`, 'manyhands publish');
      await checked(`@omid/${start}-bot`);
      const result = JSON.parse(
        await teacher.run(
          '.',
          `manyhands tournament ${folder} --game ${name} --games 2 --out ${start} --json`,
        ),
      );
      expect(result.title).toEqual({ en: title });
      expect(result.standings.map((bot) => bot.name).sort()).toEqual([`@omid/${start}-bot`, 'kit:random']);
      expect(result.games.map((game) => game.result)).toEqual(['won', 'won']);

      const site = await serveFolder(join(teacher.home, start));
      onTestFinished(site.close);
      const watcher = await newPage();
      watcher.setDefaultTimeout(110_000);
      await watcher.goto(site.url);
      await watcher.locator('dd a').first().click();
      await watcher.getByRole('button', { name: 'Suggest a move' }).click();
      await watcher.getByText(/A suggestion for|The bot would wait/).waitFor();
      await expect.poll(() => watcher.locator('.chances').textContent(), SLOW).toMatch(/\d%/);
    },
  );

  test('a stranger gets no game, picture or art', async () => {
    const paths = [
      'api/games',
      'api/games/@sara/arcade',
      'api/pictures/@sara/arcade',
      'api/art/sara-arcade',
      'rooms/art/sara-arcade',
      'kit/game.html',
    ];
    const answers = await Promise.all(paths.map((path) => client(server.url).get(path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 401));
  });
});
