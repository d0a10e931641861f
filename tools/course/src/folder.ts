// What the class server and tournaments read of a class folder. Nothing here scores, or runs students' code.
export type { Answer, Course, Language, Level, Receipt, Ruling, Student } from './model.ts';
export {
  type AnnouncedContract,
  type Announcement,
  contractsUntil,
  readAnnouncements,
} from './read/announcements.ts';
export { type Ledger, openLedger } from './read/ledger.ts';
export { type ListedPackage, listPackages, listSubmissions } from './read/listing.ts';
export { kindsOf, readCheckFiles, readStarter, solutionFolder, stampOfProject } from './read/project.ts';
export { readServerSettings, type ServerSettings } from './read/server-settings.ts';
export { type ClassSetup, readSetup } from './read/setup.ts';
export { lastGoodContract, standingAnnouncements } from './read/standing-announcements.ts';
export { answersOf, contractsFor } from './read/terms.ts';
export { asKey, asTopic } from './read/typed.ts';
export { type Participant, readWorksheet } from './read/worksheet.ts';
export { hangsOnZip, isZipDenied, trustIn } from './read/zip-times.ts';
export { createNaming } from './report/naming.ts';
