export interface Row {
  path: string;
  name: string;
  level: number;
  /** Only a folder has it. */
  isOpen?: boolean;
}

const { compare } = new Intl.Collator('en', { numeric: true });
/** Settings, whose names start with a dot, come last. */
const byName = (a: string, b: string) => +a.startsWith('.') - +b.startsWith('.') || compare(a, b);

/** What is seen of the paths that start with `root`, with folders first. A scope and its package are one folder. */
export function rowsOf(paths: string[], isOpen: (folder: string) => boolean, root = '', level = 1): Row[] {
  const first = root === 'node_modules/' ? /^(@[^/]+\/)?[^/]+/ : /^[^/]*/;
  const inside = new Map<string, string[]>();
  for (const path of paths) {
    const name = first.exec(path.slice(root.length))?.[0] ?? '';
    const below = inside.get(name) ?? [];
    if (path !== root + name) below.push(path);
    inside.set(name, below);
  }
  return [...inside]
    .sort(([a, inA], [b, inB]) => Math.sign(inB.length) - Math.sign(inA.length) || byName(a, b))
    .flatMap(([name, below]) => {
      const row = { path: root + name, name, level };
      if (below.length === 0) return row;
      if (!isOpen(row.path)) return { ...row, isOpen: false };
      return [{ ...row, isOpen: true }, ...rowsOf(below, isOpen, `${row.path}/`, level + 1)];
    });
}

/** With its slash, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
