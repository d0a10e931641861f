import { runningAt } from '../lock.ts';
import { installLine } from '../secure/installer.ts';
import type { Visit } from './visit.ts';

/** The slip's line, to copy. */
export function Install({ visit: { room, say } }: { visit: Visit }) {
  const server = runningAt(room.folder);
  return server ? (
    <details class="install">
      <summary>{say('install')}</summary>
      <p>{say('install.how')}</p>
      <pre dir="ltr">{installLine(server)}</pre>
    </details>
  ) : null;
}
