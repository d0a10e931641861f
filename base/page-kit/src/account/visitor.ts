export interface Student {
  id: string;
  name: string;
}

/** `silent` is a class server that does not answer, and `no class` a server of another kind. */
export type Visitor = Student | 'signed out' | 'silent' | 'no class';

const LOOK_EVERY_MS = 3000;
const PATIENCE_MS = 10_000;

async function whoIsIn(api: URL): Promise<Visitor> {
  try {
    const response = await fetch(new URL('me', api), { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status === 404) return 'no class';
    const { id, name, code } = await response.json();
    if (response.ok && typeof id === 'string') return { id, name: String(name || id) };
    return code === 'signed-out' ? 'signed out' : 'silent';
  } catch {
    return 'silent';
  }
}

/**
 * Says again and again who is signed in, since another tab can change that without a word to this one.
 * Gives a function that looks at once.
 */
export function watchVisitor(api: URL, signal: AbortSignal, hear: (visitor: Visitor) => void) {
  let [asked, heard] = [0, 0];
  async function look() {
    const number = ++asked;
    const visitor = await whoIsIn(api);
    // A slow answer must not bring back a student who has left since.
    if (signal.aborted || number < heard) return;
    if (visitor !== 'silent') heard = number;
    hear(visitor);
  }
  const timer = setInterval(look, LOOK_EVERY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  // A hidden tab's timers are slowed, and those of a page that was left stand still.
  for (const type of ['focus', 'pageshow']) addEventListener(type, look, { signal });
  document.addEventListener('visibilitychange', look, { signal });
  void look();
  return look;
}
