// The page's side of the worker that runs the kit's own tools. jobs.ts tells how to use it.
import { installedIn } from '../classmates/installed.ts';
import type { Classroom } from '../classroom.ts';
import type { Files } from '../files.ts';
import type { Project } from '../project.ts';
import type { jobs } from './jobs.ts';
import { openLane } from './lane.ts';

type Jobs = typeof jobs;

export interface RunOptions {
  /** Each lane is a worker, which does its jobs in turn. The preview has its own, so that nothing holds it up. */
  lane?: 'preview';
  /** Drops a job that waits. One that runs is ended with its worker, so the next is slow to start. */
  signal?: AbortSignal;
}

export interface Tools {
  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>[0],
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
}

const lanes = { preview: openLane(), other: openLane() };

const toolsOf = (read: () => Promise<Files>): Tools => ({
  run: async (name, args, { lane, signal } = {}) =>
    lanes[lane ?? 'other'].run(await read(), name, args, signal) as never,
});

/** Jobs on the project as it is when each is asked for, with its classmates' packages installed. */
export const toolsFor = (project: Project, classroom: Classroom): Tools =>
  toolsOf(async () => new Map([...project.files(), ...(await installedIn(project, classroom))]));

/** Jobs on these files alone, which may include `node_modules/`. With none, the folder is empty. */
export const toolsOn = (files: Files = new Map()): Tools => toolsOf(async () => files);
