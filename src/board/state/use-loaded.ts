import { useEffect, useState } from 'react';

/** A module that is fetched on demand. A failed fetch spares the rest of the screen. */
export function useLoaded<Module extends object>(
  load: () => Promise<Module>,
): Module | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<Module | 'loading' | 'failed'>('loading');
  useEffect(() => {
    load().then(setLoaded, () => setLoaded('failed'));
  }, [load]);
  return loaded;
}
