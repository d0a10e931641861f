// A browser keeps nothing in its own cache, and runs no service worker, for a site whose certificate it was told to accept.
// That is how most classes are served, so the workshop keeps its heavy parts itself. They hold nothing of any student's.
import { createStore, get, set } from 'idb-keyval';

const files: Record<string, string> = JSON.parse(document.getElementById('parts')?.textContent ?? '{}');
const kept = () => createStore('manyhands-workshop-parts', 'parts');
const loading = new Map<string, Promise<Blob>>();

async function load(name: string): Promise<Blob> {
  const file = files[name];
  if (!file) throw new Error(`The workshop was built without its part "${name}".`);
  const store = kept();
  // Where storage is refused or full, a part is downloaded on each visit.
  const known = await get<{ file: string; blob: Blob }>(name, store).catch(() => undefined);
  if (known?.file === file) return known.blob;
  const { ok, body, status } = await fetch(`/workshop/parts/${file}`);
  if (!ok || !body) throw new Error(`The class server answered ${status} for "${file}".`);
  const blob = await new Response(body.pipeThrough(new DecompressionStream('gzip'))).blob();
  await set(name, { file, blob }, store).catch(() => {});
  return blob;
}

/** One of the files that `build/site.ts` makes. It is downloaded when first needed, and again after a failure. */
export function loadPart(name: string): Promise<Blob> {
  const part = loading.get(name) ?? load(name);
  loading.set(name, part);
  part.catch(() => loading.delete(name));
  return part;
}

/** An address from which a part runs as a script or a worker. */
export const scriptOf = async (name: string): Promise<string> =>
  URL.createObjectURL(new Blob([await loadPart(name)], { type: 'text/javascript' }));

/** Gets every part in turn, so that a network that drops later stops nothing. */
export async function loadAllParts(): Promise<void> {
  for (const name of Object.keys(files)) await loadPart(name).catch(() => {});
}
