export { type CodeOptions, type IssuedCodes, issueCodes } from './accounts/codes.ts';
export type { Listing } from './catalogue.ts';
export { type ClassServer, type ClassServerOptions, type Mounted, startClassServer } from './server.ts';
