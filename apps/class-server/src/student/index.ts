export { carryPackages } from './carry.ts';
export { type ClassFile, openClassFile } from './class-file.ts';
export { type ClassInfo, connect, type Me } from './client.ts';
export { layOutPackage } from './lay-out.ts';
export { updateLockfiles } from './lockfiles.ts';
export type { Supply } from './needs.ts';
export { forgetClass, rememberClass, savedToken } from './npmrc.ts';
export type { Outlook } from './outlook.ts';
export { type Packed, packWork } from './work.ts';
