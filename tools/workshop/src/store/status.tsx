import './store.css';
import { messageOf } from '@manyhands/languages';
import type { ProjectStore, Waiting } from '@manyhands/project-store';
import { useEffect, useState } from 'preact/hooks';
import { isGits } from '../files.ts';
import { useWatched } from './watched.ts';
import { sayIn } from './words.ts';

/** "Saved" is said only after a pause in the typing, so that it does not flicker. */
const SETTLED_MS = 1200;
/** A server that is this slow is as good as away. */
const LATE_MS = 6000;
const MOST_NAMES = 3;

/** Whether something has been true for this long, since `restart` last changed. */
function useLasting(isTrue: boolean, ms: number, restart?: unknown): boolean {
  const [hasLasted, setHasLasted] = useState(isTrue);
  useEffect(() => {
    setHasLasted((before) => before && isTrue && restart === undefined);
    const timer = isTrue ? setTimeout(setHasLasted, ms, true) : undefined;
    return () => clearTimeout(timer);
  }, [isTrue, restart]);
  return isTrue && hasLasted;
}

function namesOf(waiting: Waiting[], language: string, most: number): string {
  const say = sayIn(language);
  const paths = waiting.flatMap(({ paths }) => paths);
  const names = [...new Set(paths.filter((path) => !isGits(path)))];
  return new Intl.ListFormat(language).format([
    ...names.slice(0, most).map((path) => `\u2068${path}\u2069`),
    ...(names.length > most ? [say('more', { count: names.length - most })] : []),
    ...(paths.some(isGits) ? [say('history')] : []),
  ]);
}

/** One line that never changes the page's layout. What is wrong, and what to do, opens under it. */
export function Status({ store, language }: { store: ProjectStore; language: string }) {
  useWatched(store);
  const say = sayIn(language);
  const waiting = store.waiting();
  const isSettled = useLasting(waiting.length === 0, SETTLED_MS);
  const isLate = useLasting(waiting.length > 0, LATE_MS, waiting.map(({ revision }) => revision).join());
  const stuck = waiting.filter(({ paths, fault }) => paths.length > 0 && (fault || isLate));
  const refusal = stuck.find(({ isRefused }) => isRefused)?.fault;
  const isKept = stuck.every(({ isKept }) => isKept);
  const line = (most: number) => say('not-saved', { files: namesOf(stuck, language, most) });

  return (
    <div class="save-status" data-saved={isSettled}>
      {/* A screen reader is not interrupted at each save. */}
      {stuck.length === 0 && <span class="quiet">{say(isSettled ? 'saved' : 'saving')}</span>}
      <div role="status">
        {stuck.length > 0 && (
          <details open={!!refusal || !isKept}>
            <summary>{line(MOST_NAMES)}</summary>
            <div class="card stack">
              <p>{line(20)}</p>
              {!!refusal && <p>{messageOf(refusal, language)}</p>}
              <p>{say(!isKept ? 'not-kept' : refusal ? 'refused' : 'away')}</p>
            </div>
          </details>
        )}
      </div>
    </div>
  );
}
