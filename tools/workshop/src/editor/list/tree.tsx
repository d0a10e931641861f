import { isWithin } from './changes.ts';
import { Icon } from './icons.ts';
import { folderOf, type Row } from './rows.ts';

interface TreeProps {
  label: string;
  rows: Row[];
  /** The file or folder that the list's buttons act on. */
  chosen: string;
  /** The file in the editor. */
  shown: string;
  errorsIn?(row: Row): { count: string; label: string } | undefined;
  onChoose(path: string): void;
  /** Opens a file, or opens or closes a folder. */
  onPress(row: Row): void;
  onKey?(key: string): void;
}

/** It is one stop for Tab, and the arrows move inside it. */
export function Tree({ label, rows, chosen, shown, errorsIn, onChoose, onPress, onKey }: TreeProps) {
  const stop = rows.findLast(({ path }) => isWithin(chosen, path)) ?? rows[0];

  function onKeyDown(event: KeyboardEvent, row: Row, at: number) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const moves: Record<string, number | 'press'> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: rows.length - 1,
      ArrowRight: row.isOpen === false ? 'press' : row.isOpen ? at + 1 : at,
      ArrowLeft: row.isOpen ? 'press' : rows.findIndex(({ path }) => `${path}/` === folderOf(row.path)),
      Enter: 'press',
      ' ': 'press',
    };
    const move = moves[event.key];
    if (move === undefined) return onKey?.(event.key);
    event.preventDefault();
    const items = (event.currentTarget as HTMLElement).parentElement?.children;
    if (move === 'press') onPress(row);
    else (items?.[move] as HTMLElement | undefined)?.focus();
  }

  return (
    <div class="files-tree" role="tree" aria-label={label} dir="ltr">
      {rows.map((row, at) => {
        const errors = errorsIn?.(row);
        return (
          <div
            key={row.path}
            role="treeitem"
            title={row.path}
            data-folder={row.isOpen === undefined ? folderOf(row.path) : `${row.path}/`}
            aria-level={row.level}
            aria-expanded={row.isOpen}
            aria-selected={row.path === chosen}
            aria-current={row.path === shown}
            tabIndex={row === stop ? 0 : -1}
            style={{ '--level': row.level }}
            onFocus={() => onChoose(row.path)}
            onClick={() => onPress(row)}
            onKeyDown={(event) => onKeyDown(event, row, at)}
          >
            {row.isOpen !== undefined && <Icon name={row.isOpen ? 'open' : 'closed'} />}
            <span class="files-name">{row.name}</span>
            {errors && (
              <span class="files-errors" role="img" aria-label={errors.label}>
                {errors.count}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
