import { useEffect, useState } from 'preact/hooks';
import { installedIn, watchInstalled } from '../classmates/installed.ts';
import type { Files } from '../files.ts';
import type { PanelProps } from '../panel.ts';

const NONE: Files = new Map();

/** Classmates' files, by their paths from the project's folder. */
export function useInstalled({ project, classroom }: PanelProps): Files {
  const [installed, setInstalled] = useState(NONE);
  useEffect(() => {
    let asked = 0;
    async function ask() {
      const turn = ++asked;
      const files = await installedIn(project, classroom);
      if (turn === asked) setInstalled(files);
    }
    void ask();
    return watchInstalled(project, ask);
  }, [project, classroom]);
  return installed;
}
