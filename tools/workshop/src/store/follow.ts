import type { ProjectStore } from '@manyhands/project-store';

const [SEND_AFTER_MS, LOOK_EVERY_MS] = [1000, 3000];
/** An old laptop's tab may be busy for long, and must not be taken for closed. */
const PATIENCE_MS = 10_000;

/** Does a job again and again, with this pause between, until the signal. */
async function repeat(pauseMs: number, signal: AbortSignal, job: () => Promise<unknown>): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (signal.aborted) return;
    await job().catch(() => {});
  }
}

/** Keeps the projects in step with the server until the signal. */
export function follow(store: ProjectStore, signal: AbortSignal): void {
  void repeat(SEND_AFTER_MS, signal, () => store.push());
  void repeat(LOOK_EVERY_MS, signal, () => store.pull());
  void repeat(LOOK_EVERY_MS, signal, () => store.adopt(PATIENCE_MS));

  // A hidden tab's timers are slowed, and a closed one has none.
  const catchUp = () => {
    void store.push();
    if (!document.hidden) store.pull().catch(() => {});
  };
  document.addEventListener('visibilitychange', catchUp, { signal });
  addEventListener('online', catchUp, { signal });
  addEventListener('pagehide', () => void store.push(), { signal });

  const warn = (event: BeforeUnloadEvent) => {
    // Chrome before 119 asks only if this is set.
    if (store.waiting().some(({ fault, isKept }) => fault || !isKept)) event.returnValue = true;
  };
  addEventListener('beforeunload', warn, { signal });
}
