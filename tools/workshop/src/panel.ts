import { useEffect, useState } from 'preact/hooks';
import type { Classroom } from './classroom.ts';
import type { Files } from './files.ts';
import type { Project, Projects } from './project.ts';

/** A classmate's file is under `node_modules/`. Lines and columns start at 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export type PanelName = 'run' | 'check' | 'classmates' | 'git' | 'publish';

/** What each part of an open project's page gets. */
export interface PanelProps {
  project: Project;
  classroom: Classroom;
  language: string;
  /** What the editor was last told to show. It is a new object each time. */
  place: Place;
  showPlace(place: Place): void;
  /** A panel stays in the page, hidden, once it has been shown. */
  isShown: boolean;
  showPanel(name: PanelName): void;
}

/** What each way of starting a project gets. */
export interface StartProps {
  projects: Projects;
  classroom: Classroom;
  language: string;
  onOpen(project: Project): void;
}

/** The project's files. The component is drawn again when they change. */
export function useFiles(project: Project): Files {
  const [, setFiles] = useState(project.files());
  useEffect(() => {
    setFiles(project.files());
    return project.watch(() => setFiles(project.files()));
  }, [project]);
  return project.files();
}
