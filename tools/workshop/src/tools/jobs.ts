// Everything that runs in the tools' worker. To add a job, write an async function of one argument in a file of its own:
//
//   export async function build({ played }: { played?: Played }) {
//     const { warnings } = await buildApp(PROJECT, undefined, played);
//     return { warnings, changes: changedFiles() };
//   }
//
// and add it to the table below. The page then calls `toolsFor(project, classroom).run('build', { played })`, or
// `toolsOn(files).run(…)` with no project. Both are in tools.ts. The page may import only types from a job's file.
//
// A job is written as for Node: it can import @manyhands/checker, @manyhands/scaffold, `esbuild`, and what ./node has of
// `node:fs` and the like. mirror.ts has `PROJECT`, `SCRATCH`, `filesIn` and `changedFiles`. What a job writes is gone before
// the next, and reaches the project only if the page passes it to `project.change`. A job that needs the package's `dist`
// calls `buildDist` of dist.ts first. Its argument and result must survive `postMessage`, and an `InputError` keeps its words.

import { check, test } from '../check/job.ts';
import { classmatesJobs } from '../classmates/worker/jobs.ts';
import { pack } from '../publish/job.ts';
import { preview } from '../run/make/job.ts';
import { keptContract } from '../run/make/kept.ts';
import { kitGames, packageSettings, start } from '../start/job.ts';

export const jobs = {
  ...classmatesJobs,
  check,
  keptContract,
  kitGames,
  pack,
  packageSettings,
  preview,
  start,
  test,
};
