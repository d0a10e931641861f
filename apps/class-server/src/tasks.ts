/** Runs tasks one after another. A task's failure is its caller's alone. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => T | Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** Each call resolves after a run that began after it. Calls that wait for the same run share it. */
export function coalesce<T>(task: () => Promise<T>, ready?: () => unknown): () => Promise<T> {
  const inTurn = createQueue();
  let waiting: Promise<T> | undefined;
  return () => {
    waiting ??= inTurn(async () => {
      await ready?.();
      waiting = undefined;
      return task();
    });
    return waiting;
  };
}
