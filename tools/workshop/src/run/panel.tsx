import { useEffect, useState } from 'preact/hooks';
import { installedIn } from '../classmates/installed.ts';
import type { Files } from '../files.ts';
import { type PanelProps, useFiles } from '../panel.ts';
import { Preview } from './preview.tsx';

export function RunPanel({ project, classroom, language, isShown, place, showPlace }: PanelProps) {
  const own = useFiles(project);
  const [files, setFiles] = useState<Files>();
  const [wasShown, setWasShown] = useState(false);
  useEffect(() => {
    let isLatest = true;
    if (!isShown) setWasShown(false);
    else
      void installedIn(project, classroom).then((installed) => {
        if (!isLatest) return;
        setFiles(new Map([...own, ...installed]));
        setWasShown(true);
      });
    return () => {
      isLatest = false;
    };
  }, [own, isShown]);

  // A panel that comes back waits for the files as they are now.
  return (
    <Preview
      {...{ classroom, language, showPlace }}
      files={files ?? own}
      isShown={isShown && wasShown}
      id={project.id}
      file={place.file}
    />
  );
}
