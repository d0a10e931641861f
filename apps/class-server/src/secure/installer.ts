// The one line that installs the `manyhands` command from the class server.
import { hash } from 'node:crypto';
import type { Reachable } from './reachable.ts';

export const COMMAND_FILE = 'manyhands.tgz';
export const INSTALLER = '/-/install';

/**
 * A computer that has nothing yet cannot trust the class's own certificate. So it fetches this unencrypted, runs it only if
 * it has the hash on the slip, and gets the certificate from it. Any change to this text outdates every printed slip.
 */
export const installerFor = (url: string, pem: string): string => `
const fail = (why) => { console.error('Manyhands was not installed: ' + why); process.exitCode = 1; };
require('https').get(${JSON.stringify(url + COMMAND_FILE)}, { ca: ${JSON.stringify(pem)} }, async (response) => {
  const fs = require('fs');
  const cwd = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'manyhands-'));
  try {
    if (response.statusCode !== 200) throw new Error('the server answered ' + response.resume().statusCode);
    await fs.promises.writeFile(cwd + '/${COMMAND_FILE}', response);
    const npm = 'npm install --global --no-audit --no-fund ./${COMMAND_FILE}';
    process.exitCode = require('child_process').spawnSync(npm, { cwd, shell: true, stdio: 'inherit' }).status ?? 1;
  } catch (error) {
    fail(error.message);
  }
  fs.rmSync(cwd, { recursive: true, force: true });
}).on('error', (error) => fail(error.message));
`;

/** It means the same in sh, cmd and PowerShell. */
export function installLine({ url, certificate }: Reachable): string {
  // npm 12 needs the option, and earlier ones pass over it.
  if (!certificate) return `npm install -g --allow-remote=root ${url}${COMMAND_FILE}`;
  const { hostname, port } = new URL(url);
  const start = hash('sha256', installerFor(url, certificate.pem)).slice(0, 16);
  const run = `crypto.hash('sha256',t).startsWith('${start}')&&eval(t)`;
  return `node -e "fetch('http://${hostname}:${port || 443}${INSTALLER}').then(r=>r.text()).then(t=>${run})"`;
}
