import type { Project } from '../../project.ts';

/** What was typed into classmates' files and is in no patch yet. It takes a moment to make one. */
export interface Drafts {
  readonly files: Map<string, Uint8Array>;
  /** The keys of the packages that the student has agreed to edit in this tab. */
  readonly agreed: Set<string>;
  isSaving: boolean;
}

const all = new WeakMap<Project, Drafts>();

export function draftsOf(project: Project): Drafts {
  const drafts = all.get(project) ?? { files: new Map(), agreed: new Set(), isSaving: false };
  all.set(project, drafts);
  return drafts;
}
