const QUIET_MS = 1000;

/** Progress on stderr, once a run has lasted long enough to need it. A terminal gets one line that is rewritten. */
export function progressLine() {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 10_000;
  let due = performance.now() + Math.max(QUIET_MS, interval);
  let shown = false;
  return {
    /** Words that take time to find may be given as a function. */
    show(words: string | (() => string)): void {
      if (performance.now() < due) return;
      const text = typeof words === 'string' ? words : words();
      due = performance.now() + interval;
      shown = true;
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    },
    clear(): void {
      if (shown && stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
