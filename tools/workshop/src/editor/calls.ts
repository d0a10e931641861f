// Calls from the page to the functions of a worker.
// biome-ignore lint/suspicious/noExplicitAny: Each function has its own parameters.
export type Functions = Record<string, (...values: any[]) => unknown>;

export function serve(functions: Functions): void {
  self.onmessage = async ({ data: { id, name, values } }) => {
    try {
      self.postMessage({ id, value: await functions[name]?.(...values) });
    } catch (error) {
      self.postMessage({ id, error: `${error}` });
    }
  };
}

/** Calls are answered in order. Once the worker is stopped or has failed to start, all of them fail. */
export function connect<Served extends Functions>(script: string) {
  const worker = new Worker(script);
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  let [calls, isStopped] = [0, false];
  function stop() {
    isStopped = true;
    worker.terminate();
    URL.revokeObjectURL(script);
    for (const { reject } of waiting.values()) reject(new Error('The worker has stopped.'));
    waiting.clear();
  }
  worker.onerror = stop;
  worker.onmessage = ({ data: { id, value, error } }) => {
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(value as never);
    waiting.delete(id);
  };
  const call = <Name extends keyof Served>(name: Name, ...values: Parameters<Served[Name]>) =>
    new Promise<Awaited<ReturnType<Served[Name]>>>((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      if (isStopped) stop();
      else worker.postMessage({ id: calls, name, values });
    });
  return { call, stop };
}
