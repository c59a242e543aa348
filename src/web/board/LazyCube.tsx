import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useCommonText } from '../i18n/common-texts.ts';
import styles from './Board.module.css';
import { useBoardText } from './texts.ts';
import type { ViewProps } from './view-model.ts';

const CUBES = import.meta.glob<{ Cube: ComponentType<ViewProps> }>('../cube/Cube.tsx');

/** The cube, whose code is fetched when it is first shown. A failed fetch spares the rest of the screen. */
export function LazyCube(props: ViewProps): ReactNode {
  const t = useBoardText();
  const common = useCommonText();
  const [loaded, setLoaded] = useState<{ Cube: ComponentType<ViewProps> } | 'failed'>();
  useEffect(() => {
    (Object.values(CUBES)[0]?.() ?? Promise.reject()).then(setLoaded, () => setLoaded('failed'));
  }, []);
  return (
    <div className={styles.cube}>
      {typeof loaded === 'object' ? (
        <loaded.Cube {...props} />
      ) : (
        <p role="status" className={styles.placeholder}>
          {loaded === 'failed' ? t('cubeFailed') : common('loading')}
        </p>
      )}
    </div>
  );
}
