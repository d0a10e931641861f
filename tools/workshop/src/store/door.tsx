import type { ComponentType } from 'preact';
import type { Student } from '../classroom.ts';
import { type Files, manifestOf } from '../files.ts';
import type { Project, Projects } from '../project.ts';

export interface Visit {
  student: Student;
  projects: Projects;
  /** Says what is saved, and what is not yet. */
  SaveStatus: ComponentType<{ language: string }>;
  /** Nothing when the teacher looks at a student's projects. */
  signOut?: () => Promise<void>;
}

/** Keeps the page open only while its student is signed in. `open` shows it, and gives a function that closes it. */
export async function openForStudent(_element: HTMLElement, open: (visit: Visit) => () => void) {
  const all = new Map<string, Project>();
  const projects: Projects = {
    list: () =>
      [...all.values()].map(({ id, files }) => ({
        id,
        name: `${manifestOf(files())?.name}`,
        kind: '',
        changed: 0,
      })),
    open: async (id) => all.get(id) as Project,
    async add(first) {
      let files: Files = first;
      const listeners = new Set<(paths: string[]) => void>();
      const project: Project = {
        id: `${all.size + 1}`,
        isReadOnly: false,
        files: () => files,
        change(given) {
          const [next, changes] = [new Map(files), [...given]];
          for (const [path, bytes] of changes) bytes ? next.set(path, bytes) : next.delete(path);
          files = next;
          for (const listener of listeners) listener(changes.map(([path]) => path));
        },
        watch(listener) {
          listeners.add(listener);
          return () => listeners.delete(listener);
        },
      };
      all.set(project.id, project);
      return project;
    },
    remove: async (id) => void all.delete(id),
    watch: () => () => {},
  };
  open({ student: await (await fetch('/api/me')).json(), projects, SaveStatus: () => null });
}
