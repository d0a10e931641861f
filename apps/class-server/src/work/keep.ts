import type { Student } from '@manyhands/course/folder';
import type { Classroom } from '../classroom.ts';
import { openProjects } from '../projects/store.ts';
import { openWork } from './store.ts';

type Work = ReturnType<typeof openWork> & { projects: ReturnType<typeof openProjects> };

export type WorkOf = (student: Student) => Work;

/** Each student's saved work and projects, which share one quota. */
export function keepWork(room: Classroom): WorkOf {
  const opened = new Map<string, Work>();
  room.onStartOver(() => {
    for (const { projects } of opened.values()) projects.close();
    opened.clear();
  });
  function open(id: string): Work {
    const work = openWork(room.folder, id, room.log, () => projects.bytes());
    const projects: Work['projects'] = openProjects(room.folder, id, room.log, work.bytes);
    return { ...work, projects };
  }
  return ({ id }) => {
    const work = opened.get(id) ?? open(id);
    opened.set(id, work);
    return work;
  };
}
