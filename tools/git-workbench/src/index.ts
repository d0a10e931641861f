export { checkGitLesson } from './check.ts';
export type { LessonFiles } from './scenario.ts';
