import { BlockList, isIP, isIPv6 } from 'node:net';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

function within(...ranges: string[]): (address?: string) => boolean {
  const list = new BlockList();
  for (const [start = '', bits] of ranges.map((range) => range.split('/')))
    list.addSubnet(start, Number(bits), familyOf(start));
  return (address = '') => isIP(address) > 0 && list.check(address, familyOf(address));
}

/** An address with no brackets or zone, and an IPv4 one as itself even if it came through an IPv6 socket. */
export const bare = (address = ''): string =>
  address.replace(/^\[|\]$|%.*/g, '').replace(/^::ffff:(?=\d+\.)/i, '');

const isLoopbackAddress = within('127.0.0.0/8', '::1/128');
const isPrivate = within(
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '169.254.0.0/16',
  'fc00::/7',
  'fe80::/10',
);

export const isLoopback = (host?: string): boolean => host === 'localhost' || isLoopbackAddress(bare(host));

/** Whether it may be reached from the internet. */
export const isPublic = (address?: string): boolean => !isLoopback(address) && !isPrivate(bare(address));

export const hostOf = (url: string): string => bare(new URL(url).hostname);
