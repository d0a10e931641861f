import type { ReadFile, Tutorial } from '../format/model.ts';
import { readTutorial } from '../format/tutorial.ts';

/** A tutorial, and where its files come from. */
export interface Source extends Tutorial {
  read: ReadFile;
  /** The address of the package's folder. The built-in tutorial has none. */
  base?: URL;
}

/** A reason that the learner can act on, by the key of its message. */
export class Refusal extends Error {}

export interface Listing {
  name: string;
  topic?: string;
  description?: string;
}

const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/i;

function baseOf(query: URLSearchParams): URL | undefined {
  const [name, folder] = [query.get('package')?.trim(), query.get('folder')];
  if (name) {
    // In an address that was typed by hand, the letter case is as likely to be wrong as right.
    if (PACKAGE_NAME.test(name)) return new URL(`/api/files/${name.toLowerCase()}/`, location.href);
    throw new Refusal('bad address');
  }
  if (!folder) return undefined;
  const base = new URL(folder.replace(/\/*$/, '/'), location.href);
  if (base.origin !== location.origin) throw new Refusal('bad address');
  return base;
}

const readFrom =
  (base: URL): ReadFile =>
  async (path) => {
    const url = new URL(path.split('/').map(encodeURIComponent).join('/'), base);
    const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache' });
    if (response.status === 401 || response.status === 403) throw new Refusal('log in');
    // Some servers answer any unknown path with their front page.
    if (response.status === 404 || response.headers.get('content-type')?.includes('html')) return undefined;
    if (!response.ok) throw new Error(`${url.pathname}: ${response.status} ${response.statusText}`);
    return response.text();
  };

function remembering(read: ReadFile): ReadFile {
  const texts = new Map<string, ReturnType<ReadFile>>();
  return (path) => {
    const text = texts.get(path) ?? read(path);
    texts.set(path, text);
    text.catch(() => texts.delete(path));
    return text;
  };
}

/** Opens the tutorial that the page's address names, or else the built-in one. */
export async function openSource(builtIn: ReadFile): Promise<Source> {
  const base = baseOf(new URLSearchParams(location.search));
  const read = remembering(base ? readFrom(base) : builtIn);
  return { ...(await readTutorial(read)), read, base };
}

/** The tutorials on the class server, if that is who serves this page. */
export async function listClassTutorials(): Promise<Listing[]> {
  if (!location.pathname.startsWith('/kit/')) return [];
  try {
    const listed: (Listing & { kind: string })[] = await (await fetch('/api/packages')).json();
    return listed.filter(({ kind, name }) => kind === 'tutorial' && PACKAGE_NAME.test(name));
  } catch {
    return [];
  }
}
