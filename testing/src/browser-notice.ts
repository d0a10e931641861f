import { findChromium } from './chromium.ts';

const FIX = 'Install Chromium or Chrome, or set CHROMIUM_PATH to its program.';

/** Makes sure that a run without a browser is never mistaken for a whole one. */
export default function setup(): (() => void) | undefined {
  if (findChromium()) return;
  if (process.env.CI) throw new Error(`No browser was found, and CI must run the browser tests. ${FIX}`);
  return () => console.warn(`SKIPPED the browser tests: no browser was found. ${FIX}\n`);
}
