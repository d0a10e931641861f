import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** Containers and virtual machines add adapters that no classmate can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun)|virtual|vmware|wsl/i;

/** The address at which others reach a server that listens at `url`. */
export function reachableAt(url: URL): URL {
  if (url.hostname !== '0.0.0.0' && url.hostname !== '[::]') return url;
  const [found] = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    );
  return Object.assign(new URL(url), { hostname: found?.address ?? '127.0.0.1' });
}

/** A QR code in half blocks. With `colour` it is dark on light whatever the terminal's theme. */
export function qrText(link: string, colour: boolean): string {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => (colour ? `\u001b[97;40m${line}\u001b[0m` : line)).join('\n');
}
