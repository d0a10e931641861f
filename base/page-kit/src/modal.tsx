import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type ModalProps = Omit<ComponentProps<'dialog'>, 'ref' | 'onCancel' | 'onClose'> & {
  /** The reader pressed Escape. Stop rendering the dialog to close it. */
  onDismiss(): void;
};

/** A dialog that is open for as long as it is rendered. Closing it gives the focus back to what opened it. */
export function Modal({ onDismiss, ...props }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  return <dialog ref={dialog} onCancel={onDismiss} {...props} />;
}
