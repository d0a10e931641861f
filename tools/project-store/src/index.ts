export type { Note } from './notes.ts';
export { browserOutbox, type Outbox, type Unsent } from './outbox.ts';
export type { OpenProject } from './project.ts';
export { projectServer, type Server } from './server.ts';
export { ProjectStore, type Waiting } from './store.ts';
export { sendUnsentProjects } from './unsent.ts';
