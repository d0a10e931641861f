import { messageOf } from '@manyhands/languages';
import { useRef, useState } from 'preact/hooks';

/** Work that a button starts. While it runs, another press does nothing, so a double click is one press. */
export function useTask() {
  const running = useRef(false);
  const [state, setState] = useState<{ isBusy: boolean; fault?: unknown }>({ isBusy: false });
  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (fault) {
      setState({ isBusy: false, fault });
    }
    running.current = false;
  }
  return { ...state, run };
}

/** Why a task failed, if it did. */
export const Fault = ({ fault, language }: { fault: unknown; language: string }) =>
  fault === undefined ? null : (
    <p class="fault" role="alert">
      {messageOf(fault, language)}
    </p>
  );
