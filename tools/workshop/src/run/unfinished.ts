// Where a frame shares the page's thread, code that no guard stops freezes the whole page. So a run leaves a mark in
// the browser until it has ended well, and a project that has a mark does not run by itself.
const CHANNEL = 'manyhands-workshop-runs';
const ANSWER_MS = 400;

/** The key tells nothing of the student or the project. */
const keyOf = (id: string) =>
  `manyhands:running:${[...id].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 7)}`;

function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Gives the function that ends the run. */
export function markRun(id: string): (hasEndedWell: boolean) => void {
  const key = keyOf(id);
  const ending = new AbortController();
  const { signal } = ending;
  const channel = new BroadcastChannel(CHANNEL);
  const mark = () => attempt((storage) => storage.setItem(key, '1'));
  const unmark = () => attempt((storage) => storage.removeItem(key));
  mark();
  channel.onmessage = ({ data }) => data === key && channel.postMessage(`${key} runs`);
  addEventListener('pagehide', unmark, { signal });
  addEventListener('pageshow', mark, { signal });
  // Another tab with the same project has ended its own run.
  addEventListener('storage', (event) => event.key === key && !event.newValue && mark(), { signal });
  return (hasEndedWell) => {
    ending.abort();
    channel.close();
    if (hasEndedWell) unmark();
  };
}

/** A mark does not count if the tab that made it is still running. */
export async function neverCameBack(id: string): Promise<boolean> {
  const key = keyOf(id);
  if (!attempt((storage) => storage.getItem(key))) return false;
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === `${key} runs` && resolve(false);
    channel.postMessage(key);
    setTimeout(resolve, ANSWER_MS, true);
  }).finally(() => channel.close());
}
