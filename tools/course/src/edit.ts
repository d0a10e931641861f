// Changes to the teacher's files, for the desk. Each function plans edits, and only `saveEdits` writes.
export {
  type AnnouncementDraft,
  listAnnouncements,
  planAnnouncement,
  type WrittenAnnouncement,
} from './edit/announcements.ts';
export { type CourseFields, fieldsOfCourse, isUntouched, planCourse, planStart } from './edit/course-file.ts';
export { type Edit, readAfter, saveEdits, withEdits } from './edit/edits.ts';
export { planRoster, type RosterChange, readUpload, type Upload } from './edit/roster.ts';
export { planRulings, rulingLine, type WrittenRuling, writtenRulings } from './edit/rulings.ts';
export { planRanking } from './edit/server-settings.ts';
export { readTime } from './edit/times.ts';
export { sayRuling, sayWarning } from './edit/words.ts';
export type { ContractFields } from './read/contract.ts';
export { asScope } from './read/roster/people.ts';
export { isWithdrawn, movedPlace } from './read/versions.ts';
export { sampleCourses } from './sample-course.ts';
