import type { Played } from '@manyhands/scaffold';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Classroom } from '../classroom.ts';
import { type Files, isGits } from '../files.ts';
import { toolsOn } from '../tools/tools.ts';
import { playedLately } from './played.ts';
import type { Made } from './protocol.ts';
import { kitFor, loadKit } from './stage.ts';

/** The code is bundled at once, but it is shown only if no other key has come by then. */
const PAUSE_MS = 200;

export interface Ready {
  made?: Made;
  played?: Played;
  /** The workshop itself failed, as when a part could not be downloaded. */
  failure?: unknown;
}

async function make(files: Files): Promise<Made> {
  const { exported } = await loadKit(kitFor(files));
  return toolsOn(files).run('preview', { exported }, { lane: 'preview' });
}

/** The same map for as long as only git's own files change. */
function useSources(files: Files): Files {
  const kept = useRef<Files>(new Map());
  const now = [...files].filter(([path]) => !isGits(path));
  const { current } = kept;
  if (now.length !== current.size || now.some(([path, bytes]) => current.get(path) !== bytes))
    kept.current = new Map(now);
  return kept.current;
}

/** What the files make. It is made again after each change and each `attempt`, one at a time, and only while it `isWanted`. */
export function useMade(
  files: Files,
  classroom: Classroom,
  isWanted: boolean,
  attempt: number,
): Ready | undefined {
  const sources = useSources(files);
  const [ready, setReady] = useState<Ready>();
  const busy = useRef<Promise<unknown>>(undefined);
  useEffect(() => {
    if (!isWanted) return;
    let isLatest = true;
    const pause = new Promise((end) => setTimeout(end, PAUSE_MS));
    async function work() {
      if (!isLatest) return;
      const result = await Promise.all([make(sources), playedLately(sources, classroom)]).then(
        ([made, played]) => ({ made, played }),
        (failure) => ({ failure }),
      );
      void pause.then(() => isLatest && setReady(result));
    }
    busy.current = (busy.current ?? Promise.resolve()).then(work);
    return () => {
      isLatest = false;
    };
  }, [sources, isWanted, attempt]);
  useEffect(() => setReady(undefined), [isWanted, attempt]);
  return isWanted ? ready : undefined;
}
