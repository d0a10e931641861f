const failure = (code: string, path: string) => Object.assign(new Error(`${code}: ${path}`), { code });
const parentOf = (path: string) => path.slice(0, path.lastIndexOf('/'));
const tidy = (path = '') => path.replace(/\/\.?$/, '');

/** Contents by absolute path, with `null` for a folder. */
export type Disk = Map<string, Uint8Array | null>;

/** The part of Node's `fs.promises` that isomorphic-git asks for. */
export function memoryFs(disk: Disk) {
  function find(path: string) {
    const entry = tidy(path) === '' ? null : disk.get(tidy(path));
    if (entry === undefined) throw failure('ENOENT', path);
    return entry;
  }
  async function stat(path: string) {
    const entry = find(path);
    return {
      mode: entry ? 0o100644 : 0o40000,
      size: entry?.length ?? 0,
      ...{ ino: 0, dev: 0, uid: 0, gid: 0, mtimeMs: 0, ctimeMs: 0 },
      isFile: () => entry !== null,
      isDirectory: () => entry === null,
      isSymbolicLink: () => false,
    };
  }
  const remove = async (path: string) => void disk.delete(tidy(path));
  const noLinks = async (path: string) => Promise.reject(failure('ENOTSUP', path));

  const promises = {
    async readFile(path: string, options?: string | { encoding?: string }) {
      const entry = find(path);
      if (!entry) throw failure('EISDIR', path);
      const encoding = typeof options === 'string' ? options : options?.encoding;
      return encoding ? new TextDecoder().decode(entry) : entry;
    },
    async writeFile(path: string, data: string | Uint8Array) {
      find(parentOf(path));
      disk.set(path, typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data));
    },
    async mkdir(path: string) {
      if (disk.has(tidy(path))) throw failure('EEXIST', path);
      find(parentOf(tidy(path)));
      disk.set(tidy(path), null);
    },
    async readdir(path: string) {
      if (find(path)) throw failure('ENOTDIR', path);
      const folder = tidy(path);
      return [...disk.keys()]
        .filter((key) => parentOf(key) === folder)
        .map((key) => key.slice(folder.length + 1));
    },
    stat,
    lstat: stat,
    unlink: remove,
    rmdir: remove,
    readlink: noLinks,
    symlink: noLinks,
  };
  return { promises };
}
