import { useEffect, useState } from 'react';

export const DOUBLE_TAP_MS = 400;

/** True for as long as the second half of a double tap may come. The function starts that time anew. */
export function useResting(atFirst: boolean): [isResting: boolean, rest: () => void] {
  const [isResting, setResting] = useState(atFirst);
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(setResting, DOUBLE_TAP_MS, false);
    return () => clearTimeout(timer);
  }, [isResting]);
  return [isResting, () => setResting(true)];
}
