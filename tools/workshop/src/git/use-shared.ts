import { useEffect, useState } from 'preact/hooks';
import type { Classroom } from '../classroom.ts';
import { isPair, listShared, type SharedProject } from './shared.ts';

const LOOK_EVERY_MS = 5000;

/** The team's shared projects, looked at every few seconds while `isWanted`. */
export function useShared(classroom: Classroom, isWanted = true): SharedProject[] {
  const [shared, setShared] = useState<SharedProject[]>([]);
  useEffect(() => {
    if (!isWanted || !isPair(classroom)) return;
    let isOver = false;
    async function look() {
      const now = document.hidden ? undefined : await listShared(classroom);
      if (isOver) return;
      if (now) setShared((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
      setTimeout(() => isOver || look(), LOOK_EVERY_MS);
    }
    void look();
    return () => {
      isOver = true;
    };
  }, [classroom, isWanted]);
  return shared;
}
