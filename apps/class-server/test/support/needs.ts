import { spawnSync } from 'node:child_process';
import { describe } from 'vitest';

/** A suite that is skipped, with a word why, where it cannot run. `.ci/run` sets the variable, and then it fails instead. */
export function describeWith(needs: string[], name: string, suite: () => void): void {
  const has = (need: string) =>
    need === 'root' ? process.getuid?.() === 0 : spawnSync('sh', ['-c', `command -v ${need}`]).status === 0;
  const missing = process.env.MANYHANDS_TEST_NETWORK ? [] : needs.filter((need) => !has(need));
  if (missing.length > 0) process.stderr.write(`SKIPPED "${name}": it needs ${missing.join(', ')}.\n`);
  describe.skipIf(missing.length > 0)(name, suite);
}
