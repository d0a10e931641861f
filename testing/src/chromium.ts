import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

/** Chromium without its windows, which opens a page for a fraction of the work. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const INSTALLED_OFF_PATH = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const QUIET = ['--disable-gpu', '--disable-quic'];
/** The shell would otherwise run a sandboxed frame in its page's process. */
const AS_ON_A_DESKTOP = ['--site-per-process'];
/** These load two hidden pages for every context, at about a second of CPU time. */
const OMNIBOX = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/**
 * The browser that CHROMIUM_PATH names or, without that setting, an installed one. Benchmarks get a whole one, and so
 * must a test of the browser's own pages, such as its warning about a certificate.
 */
export function findChromium({ isWhole = !process.env.VITEST } = {}): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = [...(isWhole ? [] : SHELLS), ...NAMES].flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, ...INSTALLED_OFF_PATH]).find(existsSync);
}

/** Chromium heeds only the last such flag, and Playwright does not export its own list. */
async function flagToDisable(executablePath: string, features: string[]): Promise<string> {
  const { chromium } = await import('playwright-core');
  const trial = await chromium.launchServer({ executablePath, host: '127.0.0.1', args: QUIET });
  const flag = trial.process().spawnargs.find((arg) => arg.startsWith('--disable-features='));
  await trial.kill();
  return [flag ?? '--disable-features=', ...features].join();
}

/** `without` names features of Chromium to turn off. */
export async function launchChromium(args: string[] = [], without: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.');
  const { chromium } = await import('playwright-core');
  const features = [...without, ...(SHELLS.includes(basename(executablePath)) ? [] : OMNIBOX)];
  const disabled = features.length > 0 ? [await flagToDisable(executablePath, features)] : [];
  return chromium.launch({
    executablePath,
    args: [...QUIET, ...AS_ON_A_DESKTOP, ...disabled, ...args],
  });
}
