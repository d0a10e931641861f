import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium, launchChromium } from '@manyhands/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { scratch } from './class.ts';
import { computer } from './computer.ts';

export const LAPTOP = '10.77.0.1';

const ip = (command: string) => execFileSync('ip', command.split(' '));
const within = (namespace: string) => ['ip', 'netns', 'exec', namespace];

/** A teacher's laptop and a student's, as two network namespaces with a cable between them and no way out. */
export function schoolNetwork() {
  const id = randomBytes(4).toString('hex');
  const [laptop, desk] = [`manyhands-${id}-teacher`, `manyhands-${id}-student`];
  for (const namespace of [laptop, desk]) {
    ip(`netns add ${namespace}`);
    onTestFinished(() => void ip(`netns delete ${namespace}`));
  }
  ip(`-n ${laptop} link add school type veth peer name school netns ${desk}`);
  const giveAddresses = (teacher: string, student: string) => {
    for (const [namespace, address] of [
      [laptop, teacher],
      [desk, student],
    ]) {
      for (const device of ['lo', 'school']) ip(`-n ${namespace} link set ${device} up`);
      ip(`-n ${namespace} address flush dev school`);
      ip(`-n ${namespace} address add ${address}/24 dev school`);
    }
  };
  giveAddresses(LAPTOP, '10.77.0.2');
  const sitAt = (namespace: string) => {
    const made = computer('http://127.0.0.1:0/', undefined, within(namespace));
    onTestFinished(() => rmSync(made.home, { recursive: true, maxRetries: 5 }));
    return made;
  };
  const teacher = sitAt(laptop);

  return {
    teacher,
    giveAddresses,
    student: () => sitAt(desk),
    /** Serves a class to the network until the test ends. */
    async serve(folder: string, ...flags: string[]) {
      const served = await teacher.serve(folder, '--upstream', 'none', '--port', '4873', '--host', ...flags);
      onTestFinished(async () => void (await served.stop()));
      return {
        ...served,
        fingerprint: /(?:[\da-f]{4} ){15}[\da-f]{4}/.exec(served.printed)?.[0].replaceAll(' ', ''),
      };
    },
    /** Chromium on the student's laptop. */
    async browser(args: string[] = []) {
      const folder = scratch({
        chromium: `#!/bin/sh\nexec ${within(desk).join(' ')} '${findChromium({ isWhole: true })}' "$@"\n`,
      });
      chmodSync(join(folder, 'chromium'), 0o755);
      vi.stubEnv('CHROMIUM_PATH', join(folder, 'chromium'));
      const browser = await launchChromium(args).finally(() => vi.unstubAllEnvs());
      onTestFinished(async () => {
        await browser.close();
        rmSync(folder, { recursive: true });
      });
      return browser;
    },
    /** All that crosses the cable during `act`. */
    async capture(act: () => Promise<unknown>): Promise<string> {
      const file = join(teacher.home, 'capture');
      const flags = ['-i', 'school', '-n', '-U', '--immediate-mode', '-B', '32768', '-Z', 'root', '-w', file];
      const tcpdump = spawn('ip', ['netns', 'exec', desk, 'tcpdump', ...flags]);
      const closed = once(tcpdump, 'close');
      let said = '';
      tcpdump.stderr.on('data', (chunk) => (said += chunk));
      const read = () => readFileSync(file, 'latin1');
      try {
        await expect.poll(() => said, { timeout: 30_000 }).toContain('listening on');
        await act();
        // Packets are written in their order, so once this one is there, all are.
        const last = `s = dgram.createSocket('udp4'); s.send('${id}', 9, '${LAPTOP}', () => s.close())`;
        execFileSync('ip', ['netns', 'exec', desk, process.execPath, '-e', last]);
        await expect.poll(() => read().includes(id), { timeout: 30_000 }).toBe(true);
      } finally {
        tcpdump.kill();
        await closed;
      }
      expect(said).toMatch(/^0 packets dropped/m);
      return read();
    },
  };
}
