import { type ReactNode, useEffect, useId } from 'react';
import { create } from 'zustand';
import styles from './toast.module.css';

type ToastTone = 'info' | 'danger';

interface ToastState {
  readonly shown?: { readonly id: number; readonly text: string; readonly tone: ToastTone };
  /** An open dialog hides the page's toasts from eye and ear, so it brings a host of its own. */
  readonly hosts: readonly string[];
}

const useToasts = create<ToastState>(() => ({ hosts: [] }));
const MIN_SHOWN_MS = 3000;
const MS_PER_CHARACTER = 60;
let timer: ReturnType<typeof setTimeout> | undefined;
let count = 0;

/** Shows a short message for a few seconds, in place of the one before. */
export function toast(text: string, tone: ToastTone = 'info'): void {
  clearTimeout(timer);
  useToasts.setState({ shown: { id: ++count, text, tone } });
  timer = setTimeout(
    () => useToasts.setState({ shown: undefined }),
    MIN_SHOWN_MS + text.length * MS_PER_CHARACTER,
  );
}

export function Toasts(): ReactNode {
  const id = useId();
  const { shown, hosts } = useToasts();
  useEffect(() => {
    useToasts.setState(({ hosts }) => ({ hosts: [...hosts, id] }));
    return () =>
      useToasts.setState(({ hosts }) => ({ hosts: hosts.filter((host) => host !== id) }));
  }, [id]);
  return (
    <div aria-live="polite" className={styles.host}>
      {shown && hosts.at(-1) === id && (
        <p key={shown.id} className={styles.toast} data-tone={shown.tone}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
