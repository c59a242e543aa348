import { useCallback, useSyncExternalStore } from 'react';

/** Where `BoardLayout` puts the panel below the board. */
export const STACKED_LAYOUT = '(width < 900px) and (orientation: portrait)';

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
