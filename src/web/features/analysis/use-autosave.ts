import { useLayoutEffect } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { studyPath } from '../../shared/studies/open-study.ts';
import type { Study } from '../../shared/studies/study.ts';
import { text } from './texts/en.ts';

/** Spares the store a write for each letter typed and each step taken. */
const SAVE_DELAY_MS = 300;

/** Saves soon after each change, and at once when the screen or the page is left. */
export function useAutosave(study: Study): void {
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const flush = (): void => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      const { id } = study;
      study.save();
      if (study.id === id) return;
      toast(text('forked'));
      if (location.hash === `#${studyPath(id)}`) navigate(studyPath(study.id), { replace: true });
    };
    const schedule = (): void => {
      timer ??= setTimeout(flush, SAVE_DELAY_MS);
    };
    const unsubscribe = study.subscribe(schedule);
    schedule();
    addEventListener('pagehide', flush);
    document.addEventListener('visibilitychange', flush);
    return () => {
      unsubscribe();
      removeEventListener('pagehide', flush);
      document.removeEventListener('visibilitychange', flush);
      flush();
    };
  }, [study]);
}
