import type { ReactNode } from 'react';
import { create } from 'zustand';

interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** Enough that a move, the reply to it and the result are all read out. */
const KEPT = 4;
const useAnnouncements = create<{ readonly recent: readonly Announcement[] }>(() => ({
  recent: [],
}));
let count = 0;

/** Says something to screen readers only. */
export function announce(text: string): void {
  useAnnouncements.setState(({ recent }) => ({
    recent: [...recent, { id: ++count, text }].slice(-KEPT),
  }));
}

export function Announcer(): ReactNode {
  const { recent } = useAnnouncements();
  return (
    <div role="log" aria-live="polite" className="visually-hidden">
      {recent.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
