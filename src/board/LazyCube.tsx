import type { ReactNode } from 'react';
import styles from './Board.module.css';
import { useWords } from './host/host.ts';
import type { ViewProps } from './model/view-model.ts';
import { useLoaded } from './state/use-loaded.ts';

const loadCube = () => import('./cube/Cube.tsx');

/** The cube, whose code is fetched when it is first shown. */
export function LazyCube(props: ViewProps): ReactNode {
  const { t } = useWords();
  const loaded = useLoaded(loadCube);
  return (
    <div className={styles.cube}>
      {typeof loaded === 'object' ? (
        <loaded.Cube {...props} />
      ) : (
        <p role="status" className={styles.placeholder}>
          {t(loaded === 'failed' ? 'cubeFailed' : 'loading')}
        </p>
      )}
    </div>
  );
}
