import type { RefObject } from 'react';
import { useEffect, useRef, useState } from 'react';
import type { ChatLine } from '../../../../protocol/club/messages.ts';
import { toast } from '../../../kit/ui/toast.tsx';
import { sharedLink } from '../link/shared-link.ts';

interface News {
  readonly log: RefObject<HTMLDivElement | null>;
  /** The ids of the lines that came while the reader was elsewhere. */
  readonly missed: readonly string[];
}

/** Calls back once the element is on the screen of a tab that is in front. Returns how to stop. */
function whenSeen(element: Element, onSeen: () => void): () => void {
  let inSight = false;
  const stop = (): void => {
    observer.disconnect();
    document.removeEventListener('visibilitychange', check);
  };
  const check = (): void => {
    if (!inSight || document.hidden) return;
    stop();
    onSeen();
  };
  const observer = new IntersectionObserver(
    (entries) => {
      inSight = entries.some(({ intersectionRatio }) => intersectionRatio > 0.5);
      check();
    },
    { threshold: 0.6 },
  );
  observer.observe(element);
  document.addEventListener('visibilitychange', check);
  return stop;
}

/** Brings new lines to the reader's eye, and tells the server when they have been seen. */
export function useNews(lines: readonly ChatLine[] | undefined, toasts = false): News {
  const log = useRef<HTMLDivElement>(null);
  const heardUntil = useRef<number>(undefined);
  const [missed, setMissed] = useState<readonly string[]>([]);

  useEffect(() => {
    if (!lines || !log.current) return;
    const last = lines.at(-1);
    const isFirst = heardUntil.current === undefined;
    const isNews = last && last.date > (heardUntil.current ?? 0);
    heardUntil.current = Math.max(heardUntil.current ?? 0, last?.date ?? 0);
    if (!isNews) return;
    log.current.scrollTop = log.current.scrollHeight;
    if (isFirst || document.hidden)
      setMissed(lines.filter(({ unread }) => unread).map(({ id }) => id));
    const { height, bottom } = log.current.getBoundingClientRect();
    if (toasts && last.unread && (height === 0 || bottom > innerHeight))
      toast(`${last.name}: ${last.text}`);
  }, [lines, toasts]);

  const line = lines?.findLast(({ unread }) => unread)?.id;
  useEffect(() => {
    if (!line || !log.current) return undefined;
    // If this is lost, the line is flagged once more.
    return whenSeen(
      log.current,
      () =>
        void sharedLink()
          .ask({ type: 'read', line })
          .catch(() => {}),
    );
  }, [line]);

  return { log, missed };
}
