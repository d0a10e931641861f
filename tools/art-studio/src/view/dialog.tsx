import type { Text } from '@manyhands/core';
import { Modal } from '@manyhands/page-kit';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { remarksOf } from '../problem.ts';
import { Icon, type In } from './controls.tsx';

/** Runs one job at a time, so that a double click is one click, and keeps what went wrong. */
export function useJob() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<readonly Text[]>([]);
  async function run(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem([]);
    await job().catch((error) => setProblem(remarksOf(error)));
    running.current = false;
    setBusy(false);
  }
  return { busy, problem, run };
}

export const Alert = ({ studio, lines }: In & { lines: readonly Text[] }) =>
  lines.length > 0 ? (
    <p class="problem" role="alert">
      {lines.map(studio.translate).join(' ')}
    </p>
  ) : null;

export function Dialog({
  studio,
  title,
  busy,
  children,
}: In & { title: string; busy?: boolean; children: ComponentChildren }) {
  const { dialog: which } = studio;
  const close = () => studio.dialog === which && studio.set({ dialog: undefined });
  return (
    <Modal aria-labelledby="dialog-title" aria-busy={busy} onDismiss={close}>
      <div class="path">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="remove" aria-label={studio.say('close')} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </Modal>
  );
}
