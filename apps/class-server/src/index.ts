export { type CodeOptions, type IssuedCodes, issueCodes } from './accounts/codes.ts';
export type { Listing } from './catalogue.ts';
export { importHandIns } from './import/folder.ts';
export type { Imported, ImportOptions } from './import/import.ts';
export { answerTo, approvalOf, isGranted, readRequests } from './requests.ts';
export type { OwnPackage } from './routes/mine.ts';
export type { Mounted } from './routes/rooms.ts';
export { type ClassServer, type ClassServerOptions, startClassServer } from './server.ts';
export { readClassSetup } from './teachers-files.ts';
