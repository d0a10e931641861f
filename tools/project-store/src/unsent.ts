import { browserOutbox } from './outbox.ts';
import { projectServer } from './server.ts';
import { ProjectStore } from './store.ts';

const PATIENCE_MS = 500;
const TRIES = 4;

/** Sends all that any tab has left of a student's projects in this browser. Gives whether nothing is left. */
export async function sendUnsentProjects(api: URL, account: string): Promise<boolean> {
  const sending = new AbortController();
  const outbox = browserOutbox(account, sending.signal);
  const store = new ProjectStore(projectServer(api, account), outbox);
  try {
    for (let tries = 0; tries < TRIES && !(await outbox.isEmpty()); tries++) {
      // A tab that is still open sends its own changes when it is asked, and needs a moment.
      if (tries > 0) await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      await store.adopt(PATIENCE_MS);
      if (!(await store.push())) return false;
    }
    return await outbox.isEmpty();
  } finally {
    sending.abort();
  }
}
