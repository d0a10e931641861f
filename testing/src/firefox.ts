import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

/** An ordinary Firefox, which is driven over WebDriver BiDi. FIREFOX_PATH names one that is not on the PATH. */
export async function launchFirefox(): Promise<Browser> {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['firefox', 'firefox-esr'].map((name) => join(folder, name)),
  );
  const executablePath = (FIREFOX_PATH ? [FIREFOX_PATH] : onPath).find(existsSync);
  if (!executablePath) throw new Error('No Firefox was found. Install it, or set FIREFOX_PATH.');
  // Later versions send a command that Firefox 153, which is Debian's, does not know.
  const { firefox } = await import('playwright-for-firefox');
  return firefox.launch({ channel: 'moz-firefox', executablePath }) as Promise<unknown> as Promise<Browser>;
}
