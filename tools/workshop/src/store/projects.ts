import type { ProjectStore } from '@manyhands/project-store';
import type { Projects } from '../project.ts';

export function projectsIn(store: ProjectStore, isReadOnly: boolean): Projects {
  return {
    isReadOnly,
    list: () => store.list().filter(({ isDeleted }) => !isDeleted),
    deleted: () => store.list().filter(({ isDeleted }) => isDeleted),
    open: (id) => store.open(id),
    add: (files) => store.add(files),
    remove: (id) => store.mark(id, true),
    bringBack: (id) => store.mark(id, false),
    watch(listener) {
      let last = JSON.stringify(store.list());
      return store.watch(() => {
        const before = last;
        last = JSON.stringify(store.list());
        if (last !== before) listener();
      });
    },
  };
}
