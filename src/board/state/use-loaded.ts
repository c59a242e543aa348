import { useEffect, useState } from 'react';

/** So that a module which has arrived is there at once the next time. */
const arrived = new WeakMap<object, object>();

/** A module that is fetched on demand. A failed fetch spares the rest of the screen. */
export function useLoaded<Module extends object>(
  load: () => Promise<Module>,
): Module | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<Module | 'loading' | 'failed'>(
    (arrived.get(load) as Module | undefined) ?? 'loading',
  );
  useEffect(() => {
    if (loaded !== 'loading') return;
    load().then(
      (module) => {
        arrived.set(load, module);
        setLoaded(module);
      },
      () => setLoaded('failed'),
    );
  }, [load, loaded]);
  return loaded;
}
