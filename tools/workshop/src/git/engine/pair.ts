import {
  ancestry,
  baseOf,
  createBranch,
  fetch,
  needClean,
  newMemory,
  pull,
  push,
  type Remote,
  type Repository,
  refuse,
  switchTo,
  uncommitted,
} from '@manyhands/git-workbench/engine';
import { InputError } from '@manyhands/languages';
import { unzipSync, zipSync } from 'fflate';
import type { Classroom } from '../../classroom.ts';
import { type Files, textOf } from '../../files.ts';
import { phrase as pagePhrase } from '../../page/words.ts';
import { authorOf } from '../author.ts';
import { type SharedProject, sharedPath } from '../shared.ts';
import { phrase } from '../words.ts';
import { checkOut } from './checkout.ts';

/** The last two are the ways on for partners who each began the project by themselves. */
export type PairStep = 'push' | 'pull' | 'merge-both' | 'take-theirs';

const WAIT_MS = 120_000;

/** The team's repository of this name on the class server, as it is now. */
async function reach(classroom: Classroom, name: string): Promise<Remote> {
  if (!name) throw new InputError(phrase('no-name'));
  async function ask(path: string, body?: BodyInit): Promise<Uint8Array> {
    const init = { method: body ? 'POST' : 'GET', body, signal: AbortSignal.timeout(WAIT_MS) };
    const answer = await classroom.ask(sharedPath(classroom) + path, init);
    const bytes = await answer.arrayBuffer().catch((cause) => {
      throw new InputError(pagePhrase('server-silent'), { cause });
    });
    return new Uint8Array(bytes);
  }
  const all: SharedProject[] = JSON.parse(textOf(await ask('')));
  const tips = Object.entries(all.find((one) => one.name === name)?.tips ?? {});
  const path = `/${encodeURIComponent(name)}`;
  return {
    tips: new Map(tips.map(([branch, id]) => [branch, { id }])),
    async accept(from, tip, branch) {
      const had = ancestry(...from.tips.values()).filter(({ id }) => tips.some(([, other]) => other === id));
      const zip = zipSync(Object.fromEntries(await from.objects.missing(tip, had)), { level: 0 });
      await ask(`${path}/push?${new URLSearchParams({ branch, tip: tip.id })}`, zip as BodyInit);
    },
    async sendTo(repository) {
      const had = [...new Set([...repository.tips.values()].map(({ id }) => id))].slice(-200);
      const answer = await ask(`${path}/pull`, JSON.stringify({ wanted: tips.map(([, id]) => id), had }));
      await repository.objects.add(Object.entries(unzipSync(answer)));
    },
  };
}

/** Moves to the partner's work, and leaves the student's own on a new branch. */
async function takeTheirs(repository: Repository, id: string) {
  const { branch = refuse('visiting'), tips } = repository;
  const theirs = tips.get(`origin/${branch}`) ?? refuse('not-shared', { branch });
  needClean(repository);
  let kept = `start-${id.replace(/\W/g, '-').slice(0, 30)}`;
  while (tips.has(kept)) kept += '2';
  await createBranch(repository, kept);
  await repository.setTip(branch, theirs);
  await switchTo(repository, branch);
  return { key: 'took-theirs', params: { branch: kept } } as const;
}

export async function exchange(
  repository: Repository,
  classroom: Classroom,
  name: string,
  step: PairStep,
  time: number,
) {
  const shared = await reach(classroom, name);
  if (shared.tips.size) await fetch(repository, shared);
  if (step === 'take-theirs') return takeTheirs(repository, classroom.student.id);
  const { head, branch, tips } = repository;
  const theirs = shared.tips.has(branch ?? '') && tips.get(`origin/${branch}`);
  if (step !== 'merge-both' && head && theirs && !baseOf(head, theirs)) {
    needClean(repository);
    return { key: 'began-apart' } as const;
  }
  // This is no refusal, so that what was learnt is kept if the answer to the last push was lost.
  if (step === 'push' && theirs === head && head && !uncommitted(repository).length)
    return { key: 'nothing-to-push' } as const;
  if (step === 'push') return push(repository, shared);
  return pull(repository, { ...shared, sendTo: async () => {} }, time);
}

/** The files of a new project that carries on a shared one. */
export async function cloneShared(classroom: Classroom, name: string): Promise<Files> {
  const shared = await reach(classroom, name);
  const { repository, changes } = await checkOut(new Map(), authorOf(classroom.student), newMemory());
  await fetch(repository, shared);
  const branch = ['main', 'master', ...shared.tips.keys()].find((one) => shared.tips.has(one));
  if (!branch) throw new InputError(phrase('not-shared', { name }));
  await switchTo(repository, branch);
  return new Map([...(await changes(name))].flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : [])));
}
