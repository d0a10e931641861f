const QUIET_MS = 1000;

/** Progress on stderr, once a run has lasted long enough to need it. A terminal gets one line that is rewritten. */
export function progressLine() {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 10_000;
  let due = performance.now() + Math.max(QUIET_MS, interval);
  let shown = false;
  return {
    show(text: string): void {
      if (performance.now() < due) return;
      due = performance.now() + interval;
      shown = true;
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    },
    clear(): void {
      if (shown && stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
