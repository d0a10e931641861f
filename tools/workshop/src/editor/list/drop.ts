import { useEffect, useRef, useState } from 'preact/hooks';
import { isInstalled } from '../kinds.ts';

/**
 * Takes files that are dropped anywhere on the page, which the browser would otherwise leave to show them.
 * They go to the folder of the row that they fall on. It tells whether some are being held over the page.
 */
export function useDrop(onDrop: ((folder: string, files: File[]) => void) | undefined): boolean {
  const [isHeld, setHeld] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      const { type, target, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files') || !(target instanceof Element)) return;
      setHeld(!!latest.current && (type === 'dragover' || (type === 'dragleave' && !!relatedTarget)));
      if (target.matches('[type=file]')) return;
      event.preventDefault();
      event.stopPropagation();
      const folder = target.closest<HTMLElement>('[data-folder]')?.dataset.folder ?? '';
      if (type === 'drop') latest.current?.(isInstalled(folder) ? '' : folder, [...dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isHeld;
}
