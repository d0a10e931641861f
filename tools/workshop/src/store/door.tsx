import { InputError } from '@manyhands/languages';
import { chosenLanguage } from '@manyhands/page-kit';
import { type Owner, openByAccount, sendUnsent } from '@manyhands/page-kit/account';
import { browserOutbox, ProjectStore, projectServer, sendUnsentProjects } from '@manyhands/project-store';
import { type ComponentType, render } from 'preact';
import { classroomOf, type Student } from '../classroom.ts';
import type { Projects } from '../project.ts';
import { Fault } from '../task.tsx';
import { follow } from './follow.ts';
import { Notes } from './notes.tsx';
import { looking, PASS } from './pass.ts';
import { projectsIn } from './projects.ts';
import { Status } from './status.tsx';
import { phrase, sayIn } from './words.ts';

export interface Visit {
  student: Student;
  projects: Projects;
  /** Says what is saved, and what is not yet. */
  SaveStatus: ComponentType<{ language: string }>;
  /** Nothing when the teacher looks at a student's projects. */
  signOut?: () => Promise<void>;
}

type Account = NonNullable<Owner['account']>;

const API = new URL('/api/', location.href);
const TRY_AGAIN_MS = 3000;
/** The page waits this long for a tab that has unsent changes to say that it is still open. */
const PATIENCE_MS = 300;

const language = () => document.documentElement.lang;
const headers = () => ({ 'accept-language': language(), ...PASS });

/** Without an account, it is the teacher's look at a student's projects. */
async function prepare(signal: AbortSignal, account?: Account): Promise<Visit> {
  const id = account?.id ?? looking?.split('/')[0] ?? '';
  const outbox = account && browserOutbox(id, signal, () => void store.push());
  const store: ProjectStore = new ProjectStore(projectServer(API, id, headers), outbox);
  // The list is refused if someone else has signed in meanwhile.
  const [student] = await Promise.all([
    classroomOf({ id } as Student, language).read<Student>('/api/me'),
    store.pull(),
    store.adopt(PATIENCE_MS),
  ]);
  follow(store, signal);

  async function signOut({ signOut }: Account) {
    await store.adopt(PATIENCE_MS);
    const [isSent, isRestSent] = await Promise.all([store.push({ insist: true }), sendUnsent(API, id)]);
    const isAllSent = isSent && isRestSent && (await sendUnsentProjects(API, id));
    if (!isAllSent && !confirm(sayIn(language())('sign-out-anyway'))) return;
    await signOut().catch(() => Promise.reject(new InputError(phrase('sign-out-away'))));
    history.replaceState(null, '', location.pathname);
  }

  return {
    student,
    projects: projectsIn(store, !account),
    signOut: account && (() => signOut(account)),
    SaveStatus: ({ language }) =>
      account ? (
        <>
          <Status {...{ store, language }} />
          <Notes {...{ store, language }} />
        </>
      ) : (
        <span class="quiet">{sayIn(language)('looking', { name: student.name })}</span>
      ),
  };
}

/** Keeps the page open only while its student is signed in. `open` shows it, and gives a function that closes it. */
export function openForStudent(element: HTMLElement, open: (visit: Visit) => () => void): void {
  function enter(account?: Account): () => void {
    let stay = new AbortController();
    let close = () => {};
    function attempt() {
      const { signal } = stay;
      prepare(signal, account).then(
        (visit) => {
          if (!signal.aborted) close = open(visit);
        },
        (fault) => {
          if (signal.aborted) return;
          render(
            <main class="start">
              <Fault fault={fault} language={chosenLanguage()} />
            </main>,
            element,
          );
          stay.abort();
          stay = new AbortController();
          const timer = setTimeout(attempt, TRY_AGAIN_MS);
          close = () => clearTimeout(timer);
        },
      );
    }
    attempt();
    return () => {
      stay.abort();
      close();
    };
  }
  if (looking) enter();
  else {
    const keeping = { under: [], merge: () => undefined };
    openByAccount({ api: API, element, keeping, open: ({ account }) => enter(account) });
  }
}
