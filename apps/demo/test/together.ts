import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { onTestFinished } from 'vitest';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-together-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `manyhands host`. `restart` kills it with no warning, and starts it again on the same port. */
export async function host(...games) {
  const data = scratch();
  async function start(port) {
    const args = [repositoryPath('apps/cli/dist/bin.js'), 'host', ...games, '--port', port, '--data', data];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    const kill = async () => void (child.kill('SIGKILL') && (await exited));
    onTestFinished(kill);
    const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
    return { kill, url: new URL(`${said}`.match(/http:\S+/)[0]) };
  }
  let server = await start('0');
  return {
    url: server.url.href,
    async restart(meanwhile) {
      await server.kill();
      await meanwhile();
      server = await start(server.url.port);
    },
  };
}

/** Makes a room with these choices, and gives the link that it shows. */
export async function makeRoom(page, url, name, ...choices) {
  await page.goto(url);
  await page.locator('.field input').fill(name);
  for (const choice of choices) await page.getByRole('radio', { name: choice, exact: true }).check();
  await page.locator('.create .primary').click();
  return page.locator('.invitation input').inputValue();
}

export async function giveName(page, name) {
  await page.locator('.alone .field input').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('.seats, .company').waitFor();
}

export async function startMatch(...pages) {
  await pages[0].locator('.waiting .primary').click();
  for (const page of pages) await page.locator('.mh-game').waitFor();
}
