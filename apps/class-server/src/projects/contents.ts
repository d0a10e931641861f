import { FORMAT, headOf, isSound, linesIn, type SaveLine } from './lines.ts';

/** Where a path's last line is, and the number of its save. */
export interface Place {
  at: number;
  length: number;
  number: number;
  size?: number;
}

/** What a project's file holds, without the bytes. */
export interface Contents {
  last: SaveLine;
  places: Map<string, Place>;
  /** The number of each save that is remembered, oldest first. */
  saves: Map<string, number>;
  /** What changed before this save is no longer told apart. */
  floor: number;
  /** Of the whole saves. What follows them was never acknowledged. */
  length: number;
}

const NO_SAVE: SaveLine = { format: FORMAT, save: '', number: 0, time: 0, files: 0, name: '', kind: '' };

export const noContents = (): Contents => ({
  last: NO_SAVE,
  places: new Map(),
  saves: new Map(),
  floor: 0,
  length: 0,
});

/**
 * Adds what follows in the file. `damaged` is set if any of it is unreadable, and has the paths that are known to be worse for it.
 * A last save that is merely cut short is no damage: the server was stopped while it wrote.
 */
export function addLines(contents: Contents, content: Buffer): { damaged?: string[]; isLater?: boolean } {
  const start = contents.length;
  const hurt = new Set<string>();
  let [isDamaged, due] = [false, 0];
  let save: SaveLine | undefined;
  let waiting: [string, Omit<Place, 'number'>][] = [];

  function close(end: number): void {
    if (save) {
      if (contents.length === 0) contents.floor = save.number;
      for (const [id, number] of [...(save.earlier ?? []), [save.save, save.number] as const])
        contents.saves.set(id, number);
      contents.last = { ...save, earlier: undefined };
    }
    for (const [path, place] of waiting)
      contents.places.set(path, { ...place, number: contents.last.number });
    [save, waiting, contents.length] = [undefined, [], start + end];
  }

  for (const { line, at } of linesIn(content)) {
    const head = headOf(line);
    const sound = isSound(line);
    if (sound && (head.format ?? FORMAT) > FORMAT) return { isLater: true };
    if (sound && head.format === FORMAT) {
      isDamaged ||= due > 0;
      close(at);
      [save, due] = [head as SaveLine, head.files ?? 0];
    } else if (sound && typeof head.path === 'string') {
      [isDamaged, due] = [isDamaged || due <= 0, due - 1];
      waiting.push([head.path, { at: start + at, length: line.length, size: head.size }]);
      hurt.delete(head.path);
    } else {
      [isDamaged, due] = [true, due - 1];
      if (typeof head.path === 'string') hurt.add(head.path);
    }
    if (due <= 0) close(at + line.length);
  }
  // A file's first save is written whole, so that one cannot have been cut short by a stop.
  if (contents.length === 0) {
    isDamaged = true;
    close(content.length);
  }
  return isDamaged ? { damaged: [...hurt] } : {};
}
