import {
  abort,
  type Memory,
  type Notice,
  newMemory,
  Refusal,
  type Repository,
  type Snapshot,
  type Step,
  sidesOf,
  take,
  withFile,
} from '@manyhands/git-workbench/engine';
import { InputError } from '@manyhands/languages';
import type { Classroom } from '../../classroom.ts';
import { type Files, isGits } from '../../files.ts';
import type { Project } from '../../project.ts';
import { authorOf } from '../author.ts';
import { sharedNameOf } from '../shared.ts';
import { phrase } from '../words.ts';
import { checkOut } from './checkout.ts';
import { exchange, type PairStep } from './pair.ts';

export type GitStep = Step | PairStep;

export interface Outcome {
  /** In the workbench's words. `began-apart` is a question for the student. */
  notice: Notice | { key: 'began-apart' | 'took-theirs'; params?: { branch: string } };
  isRefused: boolean;
}

const MOST_LOOSE_OBJECTS = 300;
const TRIES = 4;

const memories = new WeakMap<Project, Memory>();

export function open(project: Project, { student }: Classroom, files = project.files()) {
  const memory = memories.get(project) ?? newMemory();
  memories.set(project, memory);
  return checkOut(files, authorOf(student), memory);
}

export const look = async (project: Project, classroom: Classroom): Promise<Snapshot> =>
  (await open(project, classroom)).repository.snapshot();

const isPairs = (step: GitStep): step is PairStep => typeof step === 'string' && step !== 'abort';

async function takeAlone(repository: Repository, step: Exclude<GitStep, PairStep>, time: number) {
  if (step === 'abort') return abort(repository);
  const notice = await take(repository, step, time);
  // To keep the side that deleted a file is to delete it.
  if ('resolve' in step && step.keep !== 'both' && !repository.working.get(step.resolve))
    if (sidesOf(repository, step.resolve)[step.keep] === undefined)
      repository.working = withFile(repository.working, step.resolve, undefined);
  return notice;
}

/** Whether the history, or a file that the action replaces, has changed since the action began. */
const isOvertaken = (before: Files, now: Files, replaced: Iterable<string>) =>
  [...replaced, ...[...before.keys(), ...now.keys()].filter(isGits)].some(
    (path) => before.get(path) !== now.get(path),
  );

/**
 * Takes a step on a copy, and gives the project all of its outcome in one change. What was typed meanwhile stays:
 * if it is in the step's way, the step is taken again, and so meets it as an uncommitted change.
 */
export async function act(project: Project, classroom: Classroom, step: GitStep): Promise<Outcome> {
  if (project.isReadOnly) throw new InputError(phrase('read-only'));
  for (let tries = 0; tries < TRIES; tries++) {
    const files = project.files();
    const { repository, changes } = await open(project, classroom, files);
    const time = Math.floor(Date.now() / 1000);
    const link = isPairs(step) ? sharedNameOf(files) : undefined;
    try {
      const notice = isPairs(step)
        ? await exchange(repository, classroom, link ?? '', step, time)
        : await takeAlone(repository, step, time);
      if (notice.key === 'began-apart') return { notice, isRefused: true };
      await repository.objects.pack(MOST_LOOSE_OBJECTS);
      const made = await changes(link);
      if (isOvertaken(files, project.files(), made.keys())) continue;
      project.change(made);
      return { notice, isRefused: false };
    } catch (error) {
      if (error instanceof Refusal) return { notice: error.notice, isRefused: true };
      const isDamage = /^(NotFound|Internal|ObjectType)Error$/.test((error as { code?: string }).code ?? '');
      throw isDamage ? new InputError(phrase('damaged'), { cause: error }) : error;
    }
  }
  throw new InputError(phrase('overtaken'));
}
