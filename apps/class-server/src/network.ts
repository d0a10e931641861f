import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '@manyhands/languages';
import { isLoopback } from './addresses.ts';
import { phrase } from './phrase.ts';

/** Containers and virtual machines add adapters that no classmate can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun)|virtual|vmware|wsl/i;

const outerAddresses = () =>
  Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));

/** Opens a port. Gives its address on this computer, and those for other computers, the likeliest first. */
export async function listen(
  server: Server,
  host: string,
  port: number,
): Promise<{ url: string; networkUrls: string[] }> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? phrase('teacher.port-in-use', { port: `${port}` })
        : phrase('teacher.cannot-listen', { host, port: `${port}`, code: `${error.code}` }),
    );
  });
  const bound = server.address() as AddressInfo;
  const urlOf = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}/`;
  if (['0.0.0.0', '::'].includes(bound.address))
    return { url: urlOf('127.0.0.1'), networkUrls: outerAddresses().map(urlOf) };
  return { url: urlOf(host), networkUrls: isLoopback(bound.address) ? [] : [urlOf(host)] };
}
