import type { ComponentType, ReactNode } from 'react';
import styles from './Board.module.css';
import { useWords } from './host/host.ts';
import { useLoaded } from './state/use-loaded.ts';

/** A view whose code is fetched when it is first shown. */
function lazyView<Props extends object>(
  load: () => Promise<{ View: ComponentType<Props> }>,
): ComponentType<Props> {
  return (props): ReactNode => {
    const { t } = useWords();
    const loaded = useLoaded(load);
    return (
      <div className={styles.view}>
        {typeof loaded === 'object' ? (
          <loaded.View {...props} />
        ) : (
          <p role="status" className={styles.placeholder}>
            {t(loaded)}
          </p>
        )}
      </div>
    );
  };
}

export const LazyFlatView = lazyView(async () => ({
  View: (await import('./flat/FlatView.tsx')).FlatView,
}));
export const LazyCube = lazyView(async () => ({ View: (await import('./cube/Cube.tsx')).Cube }));
