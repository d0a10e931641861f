export { type CodeOptions, type IssuedCodes, issueCodes } from './accounts/codes.ts';
export type { Listing } from './catalogue.ts';
export type { OwnPackage } from './routes/mine.ts';
export { type ClassServer, type ClassServerOptions, type Mounted, startClassServer } from './server.ts';
export { readClassSetup } from './teachers-files.ts';
