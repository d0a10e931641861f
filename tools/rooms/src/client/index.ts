export {
  type GameInfo,
  type Lobby,
  type Problem,
  RoomError,
  type RoomListing,
  type RoomSettings,
  type RoomState,
  type SeatState,
} from '../protocol.ts';
export { type Connection, type JoinSettings, joinRoom } from './connection.ts';
export { createRoom, newKey, readLobby } from './requests.ts';
export type { RemoteTable } from './table.ts';
