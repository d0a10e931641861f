import type { Author } from '@manyhands/git-workbench/engine';
import type { Student } from '../classroom.ts';

/** Git cannot hold these in a name or an email. */
const plain = (text: string) => text.replace(/[<>\p{Cc}]/gu, '').trim();

/** With no email on the roster, commits get an address that is the student's alone, which the teacher can add later. */
export const authorOf = ({ id, name, email }: Student): Author => ({
  name: plain(name) || id,
  email: plain(email ?? '') || `${id}@class.invalid`,
  timezoneOffset: new Date().getTimezoneOffset(),
});
