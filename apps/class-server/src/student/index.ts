export { type ClassInfo, connect, type Me } from './client.ts';
export { updateLockfiles } from './lockfiles.ts';
export { forgetClass, rememberClass, savedToken } from './npmrc.ts';
export type { Outlook } from './outlook.ts';
export { type Packed, packWork } from './work.ts';
