export { AskAgain } from './cards.tsx';
export { revisionOf } from './change.ts';
export { openByAccount } from './door.ts';
export type { Keeping, Locker } from './locker.ts';
export type { DoorSettings, Owner } from './owner.ts';
export { type Shelf, shelfOf } from './shelf.ts';
export type { FindUnclaimed, Unclaimed } from './unclaimed.ts';
export { sendUnsent } from './unsent.ts';
export { waitingFiles } from './waiting-files.ts';
