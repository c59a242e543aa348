import { useEffect, useEffectEvent, useState } from 'react';
import type { Attempted } from '../errors/attempt.ts';

/**
 * Asks about `subject` whenever it changes, and about `undefined` never. Gives nothing while the
 * question is open, and aborts one that is no longer wanted.
 */
export function useAnswer<Subject, Value>(
  subject: Subject | undefined,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Value>,
): Attempted<Value> | undefined {
  const [settled, setSettled] = useState<{ subject: Subject; answer: Attempted<Value> }>();
  const put = useEffectEvent(ask);
  useEffect(() => {
    if (subject === undefined) return;
    const work = new AbortController();
    const settle = (answer: Attempted<Value>): void => {
      if (!work.signal.aborted) setSettled({ subject, answer });
    };
    put(subject, work.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => {
      work.abort();
      setSettled(undefined);
    };
  }, [subject]);
  return settled?.subject === subject ? settled?.answer : undefined;
}
