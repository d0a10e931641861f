import type { TeachersCheck } from '@manyhands/checker';
import type { AnnouncedContract, Answer, Course } from '@manyhands/course/folder';

/** What `GET /api/outlook` tells a student, so that their own computer can foresee the team's score. */
export interface Outlook {
  /** The server's time. Like all times here, it is in milliseconds since 1970. */
  now: number;
  /** The version of the kit that the server hands out. */
  kit?: string;
  /** With the team's extensions. */
  course: Course;
  /** Those that have come into force, oldest first. */
  contracts: AnnouncedContract[];
  /** About extra functions and topics: those for the team's packages, and those for everyone. */
  answers: Answer[];
  team: string;
  members: { id: string; emails: string[] }[];
  /** The team of every scope. */
  teams: Record<string, string>;
  /** The teacher's starter code, in base64 by path. */
  starter: Record<string, string>;
  /** What `manyhands new` hands out: by kind, and then in base64 by path. An earlier server tells none of these three. */
  starters?: Record<string, Record<string, string>>;
  /** The teacher's public checks. */
  checks?: TeachersCheck[];
  /** The kinds that have private checks too. */
  privatelyChecked?: string[];
  /** The versions that matter of the team's packages, and of those that they use. */
  releases: { name: string; version: string; time?: number; integrity: string }[];
  /** The team's uses that score. */
  uses: { user: string; used: string }[];
  /** The packages whose authors earn nothing through them for now. */
  held: string[];
  /** The ids of the coding levels that the team has taken up. */
  codedIn: string[];
  /** What the teacher has ruled on the team's packages and on tutorials' topics, in order and without the reasons. */
  verdicts: { action: 'confirm' | 'dismiss'; rule: string; package: string; of?: string }[];
}
