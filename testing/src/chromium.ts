import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const INSTALLED_OFF_PATH = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const QUIET = ['--disable-gpu', '--disable-quic'];
/** These load two hidden pages for every context, at about a second of CPU time. */
const OMNIBOX = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup';

/** The browser that CHROMIUM_PATH names or, without that setting, an installed one. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, ...INSTALLED_OFF_PATH]).find(existsSync);
}

/** Playwright's own flag, with more. Chromium heeds only the last one, and Playwright does not export its list. */
async function disabledFeatures(executablePath: string): Promise<string> {
  const trial = await chromium.launchServer({ executablePath, host: '127.0.0.1', args: QUIET });
  const flag = trial.process().spawnargs.find((arg) => arg.startsWith('--disable-features='));
  await trial.kill();
  return `${flag ?? '--disable-features='},${OMNIBOX}`;
}

export async function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath,
    args: [...QUIET, await disabledFeatures(executablePath), ...args],
  });
}
