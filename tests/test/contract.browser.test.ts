import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser, repositoryPath, useBrowser, violations } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import {
  classFolder,
  client,
  PASSWORD,
  packageFiles,
  writeFiles,
} from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { giveName, makeRoom, startMatch } from '../../apps/demo/test/together.ts';

const solution = (name) => readFileSync(repositoryPath(`tools/course/test/duels/${name}.js`), 'utf8');
const engine = (name, code, version = '1.0.0') =>
  packageFiles(name, { version }, { 'index.js': code, 'README.md': 'A sample.\n\n    get_coins("first")\n' });

const ANNOUNCEMENT = `## 2020-01-10 Stronger castles, and archers

\`\`\`contract
duel:
  health: 25
  soldiers:
    3: { cost: 2, power: 2 }
    archer: { cost: 6, power: 4 }
    10: { cost: 10, power: 9 }
require: [get_coins]
\`\`\`
`;
const OBEYING = `${solution('ticks')
  .replaceAll('health: 20', 'health: 25')
  .replace('3: { cost: 3, power: 2 }', '3: { cost: 2, power: 2 }, archer: { cost: 6, power: 4 }')}
export const get_coins = (team) => state[team].coins;`;

const shot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
const poll = (read) => expect.poll(read, { timeout: 240_000, interval: 300 });
const health = (page, seat) => page.locator('.mh-panel').nth(seat).locator('.mh-value').first().textContent();
const buttons = (page) => page.locator('.mh-panel').first().getByRole('button').allInnerTexts();
const prices = async (page) => (await buttons(page)).map((text) => /(\d+) coins/.exec(text)?.[1]);

describeInBrowser('a contract that changes in mid-course, with real processes', () => {
  const newPage = useBrowser();

  test('is followed by the checker, the gallery, dev, apps and rooms', { timeout: 1_200_000 }, async () => {
    const teacher = computer('http://127.0.0.1:0/');
    const folder = classFolder();
    const homes = [teacher.home, folder];
    const codes = JSON.parse(await teacher.run('.', `manyhands class codes ${folder} --json`));
    const { url, stop } = await teacher.serve(folder, '--upstream', 'none');
    onTestFinished(async () => {
      await stop();
      for (const home of homes) rmSync(home, { recursive: true, maxRetries: 5 });
    });
    async function student(id) {
      const laptop = computer(url, `${id}@example.org`);
      homes.push(laptop.home);
      const { code } = codes.find((slip) => slip.id === id);
      await laptop.run('.', `manyhands login ${url} --id ${id} --code ${code}`, PASSWORD);
      return { ...laptop, write: (files) => writeFiles(join(laptop.home, 'work'), files) };
    }
    async function open(address, id) {
      const page = await newPage({ viewport: { width: 1100, height: 700 } });
      page.setDefaultTimeout(120_000);
      if (id) await page.request.post(`${url}api/sign-in`, { data: { id, password: PASSWORD } });
      await page.goto(address);
      return page;
    }
    async function play(page) {
      await page.locator('main[aria-busy="false"]').waitFor();
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await page.locator('.mh-panel').first().waitFor();
      return [await health(page, 0), await prices(page)];
    }
    const [NEW, OLD] = [
      ['25', ['2', '6', '10']],
      ['20', ['3', '10']],
    ];

    const [sara, omid, noam] = [await student('sara'), await student('omid'), await student('noam')];
    sara.write(engine('@sara/engine', solution('ticks')));
    omid.write(engine('@omid/engine', solution('elapsed')));
    for (const author of [sara, omid]) await author.run('work', 'manyhands publish');

    writeFiles(folder, { 'announcements.md': ANNOUNCEMENT });
    const { token } = (await client(url).login('sara', PASSWORD)).json;
    const api = client(url, { authorization: `Bearer ${token}` });
    const verdicts = async () =>
      Object.fromEntries(
        (await api.get('api/packages')).json
          .filter(({ kit }) => !kit)
          .map(({ name, check }) => [name, check?.ok]),
      );
    await poll(verdicts).toEqual({ '@sara/engine': false, '@omid/engine': false });
    expect(await teacher.run('.', `manyhands class contract ${folder}`)).toMatch(
      /In force since.*25 health/s,
    );

    // Sara obeys. Omid does not, and is told what to change wherever he looks.
    sara.write(engine('@sara/engine', OBEYING, '1.1.0'));
    expect(await sara.run('work', 'manyhands publish')).toContain('@sara/engine 1.1.0 was received');
    await poll(verdicts).toEqual({ '@sara/engine': true, '@omid/engine': false });
    const TO_CHANGE = /25 health, not 20.*costs 2, not 3.*"archer".*get_coins/s;
    const told = async (laptop, ...command) => {
      const { status, output } = await laptop.attempt(...command);
      return [status, output.replace(/\s+/g, ' ')];
    };
    for (const command of ['manyhands check', 'manyhands publish'])
      expect(await told(omid, 'work', command)).toEqual([1, expect.stringMatching(TO_CHANGE)]);
    const [his, hers] = [omid, sara].map(({ home }) => join(home, 'work'));
    expect(await told(teacher, '.', `manyhands check ${his} --class ${folder}`)).toEqual([
      1,
      expect.stringMatching(TO_CHANGE),
    ]);
    await teacher.run('.', `manyhands check ${hers} --class ${folder}`);
    await teacher.run('.', `manyhands check ${his}`);

    const gallery = await open(url, 'omid');
    await shot(gallery, 'home');
    await gallery.getByRole('link', { name: 'See what to change' }).click();
    expect(await gallery.locator('main').innerText()).toMatch(TO_CHANGE);
    await gallery.getByLabel('Its name').fill('get_range');
    await gallery.getByRole('button', { name: 'Send' }).dblclick();
    await poll(() => gallery.getByText('Waiting').count()).toBe(1);
    expect(await violations(gallery)).toEqual([]);
    await shot(gallery, 'contract');
    await gallery.goto(`${url}gallery/contract?lang=fa`);
    await shot(gallery, 'contract-fa');
    await gallery.close();
    expect(await teacher.run('.', `manyhands class contract ${folder}`)).toContain(
      'approve: function, name: "get_range"',
    );

    // Each engine plays in an app with the numbers that it keeps, and the kit's own duel with those in force.
    await noam.run('.', 'manyhands compose game --engine @sara/engine,@omid/engine');
    await noam.run('game', 'manyhands build');
    const app = pathToFileURL(join(noam.home, 'game/dist/index.html')).href;
    const page = await open(app);
    expect(await play(page)).toEqual(NEW);
    await poll(async () => {
      await page.keyboard.press('a');
      return Number(await health(page, 0)) + Number(await health(page, 1));
    }).toBeLessThan(50);
    await shot(page, 'app');
    await page.close();
    for (const [choice, shown] of [
      ['@omid/engine', OLD],
      ['', NEW],
    ]) {
      const other = await open(app);
      await other.getByLabel('Engine', { exact: true }).selectOption(choice);
      await poll(() => prices(other)).toEqual(shown[1]);
      expect(await play(other)).toEqual(shown);
      await other.close();
    }
    const demo = await open(`${url}kit/`, 'sara');
    expect(await play(demo)).toEqual(NEW);
    await demo.close();

    for (const [game, shown] of Object.entries({ duel: NEW, '@sara/engine': NEW, '@omid/engine': OLD })) {
      const room = await open(url, 'sara');
      const invitation = await makeRoom(
        room,
        `${url}kit/together.html?${new URLSearchParams({ game })}`,
        'Sara',
      );
      const guest = await open(invitation, 'omid');
      // The class remembers his name from the first room.
      await guest.locator('.alone .field input, .seats').first().waitFor();
      if (!(await guest.locator('.seats').count())) await giveName(guest, 'Omid');
      await startMatch(room, guest);
      await poll(async () => [await health(room, 0), await prices(room)]).toEqual(shown);
      for (const one of [room, guest]) await one.close();
    }

    // At home, with no server, the last contract holds.
    await stop();
    await sara.run('work', 'manyhands check');
    expect(await told(omid, 'work', 'manyhands check')).toEqual([1, expect.stringMatching(TO_CHANGE)]);
    const dev = sara.start('work', 'manyhands dev --port 0');
    onTestFinished(() => void dev.kill());
    const address = await new Promise((found) =>
      dev.stdout.on('data', (text) => /http:\S+\//.test(text) && found(/http:\S+\//.exec(text)[0])),
    );
    expect(await play(await open(address))).toEqual(NEW);
  });
});
