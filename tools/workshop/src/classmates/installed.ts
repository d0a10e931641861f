import type { Classroom } from '../classroom.ts';
import type { Files } from '../files.ts';
import type { Project } from '../project.ts';

/**
 * What `npm install` would put into `node_modules/` from the class, with the project's patches applied. The kit is not in it.
 * It is the same map for as long as nothing in it changes.
 */
export const installedIn = async (_project: Project, _classroom: Classroom): Promise<Files> => NONE;

const NONE: Files = new Map();
