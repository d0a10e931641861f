// The load test's server. It tells its parent its address and then, when asked, what it has used.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { GameDescription } from '@manyhands/core';
import { loadBuiltIn } from '@manyhands/games';
import { createRooms } from '../src/index.ts';

const [folder = '', id = '', options = '{}'] = process.argv.slice(2);
const { game } = (await loadBuiltIn(id)) as GameDescription;
const variants = { load: JSON.parse(options) };
// Every player has the same address here. The limits on each socket stay as they are.
const limits = {
  rooms: Infinity,
  roomsPerAddress: Infinity,
  socketsPerAddress: Infinity,
  requestsPerSecond: 1e6,
};
const rooms = await createRooms({ folder, limits, games: [{ game, variants }] });
const http = createServer(rooms.request).on('upgrade', rooms.upgrade);
await once(http.listen(0, '127.0.0.1'), 'listening');

process.on('disconnect', () => process.exit());
process.on('message', () => process.send?.(process.resourceUsage()));
process.send?.(`http://127.0.0.1:${(http.address() as AddressInfo).port}/rooms/`);
