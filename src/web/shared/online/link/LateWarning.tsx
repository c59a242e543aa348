import { type ReactNode, useEffect, useState } from 'react';
import { SECOND_MS } from '../../../../protocol/terms.ts';
import { Notice } from '../../../kit/ui/feedback.tsx';

/** Shown after a second, by when most moves are confirmed and a sign-in has reconnected. */
export function LateWarning({ children }: { readonly children: ReactNode }): ReactNode {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), SECOND_MS);
    return () => clearTimeout(timer);
  }, []);
  return late && <Notice tone="warning">{children}</Notice>;
}
