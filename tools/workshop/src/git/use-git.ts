import type { Snapshot } from '@manyhands/git-workbench/engine';
import { useEffect, useState } from 'preact/hooks';
import { type PanelProps, useFiles } from '../panel.ts';
import { loadGit } from './load.ts';

const AFTER_TYPING_MS = 150;

/** The project's repository, read again after each change while the panel is shown. */
export function useRepository({ project, classroom, isShown }: PanelProps) {
  const files = useFiles(project);
  const [seen, setSeen] = useState<{ own?: Snapshot; fault?: unknown; of?: typeof files }>({});

  async function lookAgain(): Promise<Snapshot | undefined> {
    const of = project.files();
    const found = await loadGit()
      .then((git) => git.look(project, classroom))
      .then(
        (own) => ({ own, fault: undefined }),
        (fault) => ({ own: undefined, fault }),
      );
    if (of === project.files()) setSeen({ ...found, of });
    return found.own;
  }

  useEffect(() => {
    if (!isShown || (seen.own && seen.of === files)) return;
    const timer = setTimeout(lookAgain, seen.own ? AFTER_TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [files, isShown]);

  return { ...seen, isStale: seen.of !== files, lookAgain };
}
