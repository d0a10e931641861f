import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, writeFiles } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';

const ROSTER = `id,name,email,team
sara,سارا (sample),sara@example.org,
noam,נועם (sample),noam@example.org,owls
tal,טל (sample),tal@example.org,owls
omid,Omid (sample),omid@example.org,
reza,Reza (sample),reza@example.org,
`;

/** It passes the public tests, but loses a pixel of a picture that is not a multiple of 4 wide. */
const NOIR = `export const title = 'Noir';

function brightness(data, at) {
  const [red, green, blue] = data.subarray(at, at + 3);
  return 0.3 * red + 0.6 * green + 0.1 * blue;
}

export function apply(picture) {
  const width = picture.width - (picture.width % 4);
  const data = new Uint8ClampedArray(picture.data.length);
  for (let at = 0; at < data.length; at += 4) {
    const shade = brightness(picture.data, at) > 150 ? 255 : 0;
    data.fill(shade, at, at + 3);
    data[at + 3] = picture.data[at + 3];
  }
  return { width, height: picture.height, data };
}
`;

const BURST = `export const title = 'Burst';
const STEPS = ['Ready', 'Steady', 'photo', 'photo', 'photo'];

export function start(show, shoot) {
  const left = [...STEPS];
  function next() {
    const step = left.shift();
    if (step === 'photo') shoot();
    else show(step);
    if (left.length === 0) clearInterval(timer);
  }
  const timer = setInterval(next, 1000);
  next();
  return () => clearInterval(timer);
}
`;

const ALBUM = `const counter = document.createElement('output');
const words = ['No photos yet', 'One photo', 'A pair', 'A whole strip'];
function count() {
  const photos = document.querySelectorAll('img').length;
  const index = Math.min(photos, words.length - 1);
  counter.textContent = words[index];
  document.title = words[index];
}
new MutationObserver(count).observe(document.querySelector('.strip'), { childList: true });
document.querySelector('main').append(counter);
count();
`;

const colours = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

async function useBooth(page) {
  await expect.poll(() => colours(page)).toBeGreaterThan(5);
  await page.getByLabel('Noir').check();
  await expect.poll(() => colours(page)).toBe(2);
  await page.getByRole('button', { name: 'Burst' }).click();
  await page.getByText('A whole strip').waitFor();
}

describeInBrowser('the photo booth course, on loopback with real processes', () => {
  const newPage = useBrowser();

  test('goes from "class init" to the gradebook', { timeout: 1_800_000 }, async () => {
    const teacher = computer('http://127.0.0.1:0/');
    const homes = [teacher.home];
    await teacher.run('.', 'manyhands class init class --course photo-booth --time-zone UTC');
    expect(await teacher.run('.', 'manyhands class try class')).toContain('There is nothing to fix.');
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
        read: (path: string) => readFileSync(join(laptop.home, path), 'utf8'),
        write: (files: Record<string, string>) => writeFiles(laptop.home, files),
        async publish(work: string) {
          await laptop.run(work, 'git add .');
          await laptop.run(work, 'git commit --message Work');
          return laptop.run(work, 'manyhands publish');
        },
      };
    }

    const sara = await student('sara');
    await sara.run('.', 'manyhands new filter noir');
    expect(await sara.attempt('noir', 'manyhands check')).toMatchObject({
      status: 1,
      output: expect.stringMatching(
        /“it changes the picture”: the test expected something other than 0.*index\.js:4/s,
      ),
    });
    sara.write({ 'noir/index.js': NOIR });
    expect(await sara.publish('noir')).toMatch(
      /✗ it works on pictures of any size\n.*✓.*\n.*fails a private test/,
    );
    sara.write({
      'noir/index.js': NOIR.replace(' - (picture.width % 4)', ''),
      'noir/package.json': sara.read('noir/package.json').replace('1.0.0', '1.0.1'),
    });
    expect(await sara.publish('noir')).toContain('It passes the private tests.');

    const noam = await student('noam');
    await noam.run('.', 'manyhands new shutter burst');
    noam.write({ 'burst/index.js': BURST });
    await noam.publish('burst');

    const omid = await student('omid');
    expect(await omid.run('.', 'manyhands compose --list')).toMatch(
      /^filter \(--use\)\n {2}@sara\/noir(?!.*duel)/s,
    );
    await omid.run('.', 'manyhands compose booth --use @sara/noir --no-install');
    omid.write({
      'booth/album.js': ALBUM,
      'booth/main.js': `${omid.read('booth/main.js')}import('./album.js');\n`,
    });
    await omid.run('booth', 'manyhands compose --use @owls/burst');
    await omid.run('booth', 'manyhands build');
    const page = await newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(pathToFileURL(join(omid.home, 'booth/dist/index.html')).href);
    await useBooth(page);
    await omid.publish('booth');

    // Reza adds nothing to what compose wrote.
    const reza = await student('reza');
    await reza.run('.', 'manyhands compose booth --use @sara/noir,@owls/burst');
    expect(await reza.publish('booth')).toContain('earns your team nothing');

    await page.request.post(`${url}api/sign-in`, { data: { id: 'sara', password: PASSWORD } });
    await page.goto(url);
    expect(await page.locator('main').innerText()).toMatch(
      /building photo booths.*Finished apps.*Filters.*Shutters/s,
    );
    expect(await page.locator('main').innerText()).not.toMatch(/duel|island|game/i);
    await page.getByRole('link', { name: 'Open @omid/booth' }).click();
    await useBooth(page);

    const scores = JSON.parse(await teacher.run('.', 'manyhands score class --json --csv grades.csv'));
    expect(scores.findings.map(({ rule, package: name }) => `${rule} ${name}`)).toEqual([
      'no-original-file @reza/booth',
    ]);
    expect(Object.fromEntries(scores.students.map(({ id, total }) => [id, total]))).toEqual({
      sara: 6, // used twice 4, git 2
      noam: 3.9, // (used twice 4, git 2) × 0.65
      tal: 2.6, // used twice 4 × 0.65
      omid: 5, // two uses 3, git 2
      reza: 0,
    });
    expect(readFileSync(join(teacher.home, 'grades.csv'), 'utf8')).toMatch(/^sara,.*,6(\.00)?\b/m);

    // At home, the starters and the public checks are remembered.
    await stop();
    await sara.run('.', 'manyhands new shutter later');
    expect((await sara.attempt('later', 'manyhands check')).output).toContain('✗ it can be cancelled');
  });
});
