import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { withTexts } from '../web/kit/i18n/language.ts';
import { useCommonText } from '../web/kit/i18n/texts/index.ts';
import styles from './Board.module.css';
import { useBoardText } from './texts/index.ts';
import type { ViewProps } from './view-model.ts';

/** The cube, whose code is fetched when it is first shown. A failed fetch spares the rest of the screen. */
export function LazyCube(props: ViewProps): ReactNode {
  const t = useBoardText();
  const common = useCommonText();
  const [loaded, setLoaded] = useState<{ Cube: ComponentType<ViewProps> } | 'failed'>();
  useEffect(() => {
    withTexts(import('./cube/Cube.tsx')).then(setLoaded, () => setLoaded('failed'));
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
