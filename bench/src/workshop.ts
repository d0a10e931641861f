// The workshop on a computer four times slower, beside `manyhands dev` and `manyhands check` on the same.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { issueCodes, startClassServer } from '@manyhands/class-server';
import { createPackage, type NewPackage } from '@manyhands/scaffold';
import { zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { classFolder, PASSWORD, scratch } from '../../apps/class-server/test/support/class.ts';
import { launchChromium } from '../../testing/src/chromium.ts';
import { cpuMs, endedCpuMs, groupOf, slowOnly, TIMES_SLOWER } from './workshop/slow.ts';
import { compareThrottling } from './workshop/throttling.ts';

const RUNS = 5;
/** A student reads for this long before the next change. */
const PAUSE_MS = 3000;
const CHANGED = { engine: 'index.js', game: 'src/game.ts', 'app-canvas': 'draw.js' };
/** The shell's first screen, or that of an app that draws its own. */
const DRAWN = '.menu, #buttons button';

const [folder, home] = [classFolder(), scratch()];
const { codes } = await issueCodes(folder, { ids: ['sara'] });
const server = await startClassServer({ folder, port: 0, workshop: resolve('../tools/workshop/dist/site') });
const browser = await launchChromium();
const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
const chromium = groupOf(processInfo.find(({ type }) => type === 'browser')?.id);
const context = await browser.newContext({ locale: 'en', viewport: { width: 1366, height: 640 } });
context.setDefaultTimeout(300_000);
const rows: Record<string, Record<string, number>> = {};
let command: ChildProcess | undefined;
process.on('exit', () => command?.kill());

const cpu = () => cpuMs(chromium, ...(command?.pid ? [command.pid] : [])) + endedCpuMs();
// Playwright's own waiting looks too seldom.
const until = (page: Page, test: string) =>
  page.waitForFunction(test, null, { polling: 20, timeout: 90_000 }).catch(async () => {
    const shown = await page.locator('.panel-side').allInnerTexts();
    throw new Error(`This never came true: ${test}\n${shown}`);
  });

/** The medians of some runs. `act` calls `lap` for each row that it has reached. */
async function measure(
  who: string,
  ready: (run: number) => Promise<unknown>,
  act: (lap: (row: string) => void, run: number) => Promise<unknown>,
) {
  const laps: Record<string, { ms: number; cpu: number }[]> = {};
  for (let run = 0; run < RUNS; run++) {
    await ready(run);
    await sleep(PAUSE_MS);
    const [before, start] = [cpu(), performance.now()];
    await act((row) => {
      laps[row] = [...(laps[row] ?? []), { ms: performance.now() - start, cpu: cpu() - before }];
    }, run);
  }
  for (const [row, all] of Object.entries(laps)) {
    const median = (key: 'ms' | 'cpu') =>
      Math.round(all.map((lap) => lap[key]).sort((a, b) => a - b)[RUNS >> 1] ?? 0);
    rows[row] = { ...rows[row], [`${who} ms`]: median('ms'), [`${who} CPU ms`]: median('cpu') };
    console.log(`${row} (${who}): ${median('ms')} ms, ${median('cpu')} ms of CPU`);
  }
}

function manyhands(...args: string[]): ChildProcess {
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home };
  command = spawn(process.execPath, [resolve('../apps/cli/dist/bin.js'), ...args], { env, detached: true });
  slowOnly(chromium, groupOf(command.pid));
  return command;
}

async function endCommand() {
  slowOnly(chromium);
  if (command?.kill()) await once(command, 'close');
  command = undefined;
}

async function inWorkshop(template: string, project: string, file: string) {
  const paths = readdirSync(project, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(project, path)).isFile());
  const buffer = Buffer.from(
    zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(join(project, path))]))),
  );
  let page = await context.newPage();
  slowOnly();
  await page.goto(`${server.url}workshop`);
  await page
    .locator('#upload-zip')
    .setInputFiles({ name: 'project.zip', mimeType: 'application/zip', buffer });
  await page.locator('.run-shown').waitFor();
  const address = page.url();
  slowOnly(chromium);

  if (template === 'engine') {
    const newTab = async () => {
      await page.close({ runBeforeUnload: false });
      page = await context.newPage();
    };
    await measure('workshop', newTab, async (lap) => {
      await page.goto(address, { waitUntil: 'commit' });
      await until(page, `document.querySelector('.cm-content[contenteditable=true][data-file="${file}"]')`);
      lap('second visit, until the editor is usable');
      await until(page, `document.querySelector('.run-shown')`);
      lap('start, until the first preview');
    });
  }
  const toEnd = async () => {
    await page.locator('.cm-content').focus();
    await page.keyboard.press('Control+End');
  };
  await measure('workshop', toEnd, async (lap, run) => {
    await page.keyboard.insertText(`console.log('change ${run}');`);
    const isLogged = `document.querySelector('.run-console').textContent.includes('change ${run}')`;
    await until(page, `${isLogged} && !document.querySelector('.run-started:not(.run-shown)')`);
    lap(`change to preview: ${template}`);
  });
  if (template === 'engine') {
    const isChecked = `document.querySelector('.check-outcome[aria-busy=false]')?.textContent.includes('It passes')`;
    const openCheck = async (run: number) => {
      await page.getByRole('tab', { name: 'Check' }).click();
      if (run === 0) await until(page, isChecked);
    };
    await measure('workshop', openCheck, async (lap) => {
      await page.getByRole('button', { name: 'Check my work' }).dispatchEvent('click');
      await until(page, `document.querySelector('.check-outcome[aria-busy=true]')`);
      await until(page, isChecked);
      lap('check of an engine');
    });
  }
  await page.close();
}

async function inTerminal(template: string, project: string, file: string) {
  const page = await context.newPage();
  async function dev() {
    let printed = '';
    manyhands('dev', project, '--port', '0').stdout?.on('data', (text) => {
      printed += text;
    });
    for (const end = Date.now() + 90_000; !/http:\S+\//.test(printed); await sleep(10))
      if (Date.now() > end) throw new Error(`manyhands dev did not start:\n${printed}`);
    await page.goto(`${/http:\S+\//.exec(printed)}`, { waitUntil: 'commit' });
    await until(page, `document.querySelector('${DRAWN}')`);
  }
  const leave = () => page.goto('about:blank').then(endCommand);
  if (template === 'engine')
    await measure('command', leave, (lap) => dev().then(() => lap('start, until the first preview')));
  else await dev();
  await measure(
    'command',
    async () => {},
    async (lap, run) => {
      const logged = page.waitForEvent('console', (said) => said.text() === `change ${run}`);
      writeFileSync(join(project, file), `console.log('change ${run}');`, { flag: 'a' });
      await logged;
      await until(page, `document.querySelector('${DRAWN}')`);
      lap(`change to preview: ${template}`);
    },
  );
  await page.close();
  if (template === 'engine')
    await measure('command', endCommand, async (lap) => {
      const checking = manyhands('check', project);
      checking.stdout?.resume();
      const [status] = await once(checking, 'close');
      if (status !== 0) throw new Error('The engine did not pass the check.');
      lap('check of an engine');
    });
  await endCommand();
}

try {
  console.log(
    `Chromium ${browser.version()}. How many times slower a loop is, when ${TIMES_SLOWER} is asked for:`,
  );
  console.table(await compareThrottling(browser, chromium, server.url));
  await context.request.post(`${server.url}api/sign-in`, {
    data: { id: 'sara', code: codes[0]?.code, password: PASSWORD },
  });
  for (const [template, file] of Object.entries(CHANGED)) {
    const project = join(home, template);
    await createPackage(project, { template, name: `@sara/${template}`, isBare: true } as NewPackage);
    if (template === 'engine')
      writeFileSync(join(project, file), readFileSync('../tools/scaffold/test/solutions/engine.js'));
    await inWorkshop(template, project, file);
    await inTerminal(template, project, file);
  }
  console.log(
    `Medians of ${RUNS} runs. The aims are 3,000 ms for the editor, 1,000 for a change and 8,000 for a check.`,
  );
} finally {
  console.table(rows);
  await endCommand();
  slowOnly();
  await browser.close();
  await server.close();
  for (const one of [folder, home]) rmSync(one, { recursive: true, maxRetries: 3 });
}
