export { TutorialError } from './error.ts';
export type { Exercise, Files, Lesson, Prose, ReadFile, Track, Tutorial } from './model.ts';
export { readLesson, readTutorial } from './tutorial.ts';
