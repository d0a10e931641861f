import type { TeachersCheck } from '@manyhands/checker';
import type { AnnouncedContract, Answer, Course } from '@manyhands/course/folder';
import { InputError } from '@manyhands/languages';
import { phrase } from './page/words.ts';
import { PASS } from './store/pass.ts';

/** From `/api/me`. */
export interface Student {
  id: string;
  name: string;
  /** Also the scope of the team's packages. */
  team: string;
  email?: string;
  /** The names of the team's members. */
  members: string[];
}

/** What the workshop reads of `/api/outlook`. */
export interface Outlook {
  now: number;
  kit?: string;
  course: Course;
  contracts: AnnouncedContract[];
  answers: Answer[];
  members: { id: string; emails: string[] }[];
  teams: Record<string, string>;
  starters?: Record<string, Record<string, string>>;
  checks?: TeachersCheck[];
  privatelyChecked?: string[];
  releases: { name: string; version: string; time?: number }[];
  uses: { user: string; used: string }[];
  held: string[];
  verdicts?: { action: string; rule: string; package: string }[];
  codedIn: string[];
}

/**
 * The class server, as one student sees it. A refusal, or a server that is silent, is an `InputError` to show.
 * A refusal's `cause` is its HTTP status.
 */
export interface Classroom {
  readonly student: Student;
  ask(path: string, init?: RequestInit): Promise<Response>;
  /** The JSON at a path. While the server is away, it is the last answer that this tab had. */
  read<Value>(path: string): Promise<Value>;
  outlook(): Promise<Outlook>;
}

const READ_MS = 5000;

export function classroomOf(student: Student, language: () => string): Classroom {
  const heard = new Map<string, unknown>();

  async function ask(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { 'accept-language': language(), ...PASS, ...init.headers };
    const response = await fetch(path, { ...init, headers }).catch(() => {
      throw new InputError(phrase('server-silent'));
    });
    if (response.ok) return response;
    const { message = phrase('server-silent') } = await response.json().catch(() => ({}));
    throw new InputError(message, { cause: response.status });
  }

  async function read<Value>(path: string): Promise<Value> {
    try {
      const signal = heard.has(path) ? AbortSignal.timeout(READ_MS) : undefined;
      heard.set(path, await (await ask(path, { signal })).json());
    } catch (error) {
      if (!heard.has(path)) throw error;
    }
    return heard.get(path) as Value;
  }

  return { student, ask, read, outlook: () => read('/api/outlook') };
}
