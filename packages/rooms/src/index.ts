export { findGames, type GameParts, type HostedGame } from './games.ts';
export { LIMITS, type Limits } from './limits.ts';
export { createRooms, type Rooms, type RoomsSettings } from './server/rooms.ts';
