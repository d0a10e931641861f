export type { HostedGame } from './games.ts';
export { LIMITS, type Limits } from './limits.ts';
export { loadGames } from './server/package-games.ts';
export { createRooms, type Rooms, type RoomsSettings } from './server/rooms.ts';
