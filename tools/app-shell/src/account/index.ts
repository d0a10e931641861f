export { AskAgain } from './cards.tsx';
export { type DoorSettings, type Owner, openByAccount } from './door.tsx';
export { type Shelf, shelfOf } from './shelf.ts';
export type { FindUnclaimed, Unclaimed } from './unclaimed.ts';
