export { LIMITS, type Limits } from './limits.ts';
export { loadGames } from './server/package-games.ts';
export { createRooms, type Rooms, type RoomsSettings } from './server/rooms.ts';
export type { HostedGame, OfferedGame } from './server/shelf.ts';
