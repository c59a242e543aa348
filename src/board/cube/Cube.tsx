import { Box } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWords } from '../host/host.ts';
import { Button } from '../host/widgets.tsx';
import type { ViewProps } from '../model/view-model.ts';
import styles from './cube.module.css';
import { Stage } from './Stage.tsx';
import type { Failure } from './use-scene.ts';

/** The board in three dimensions, or the reason why it cannot be shown. */
export function Cube(props: ViewProps): ReactNode {
  const { t } = useWords();
  const [failure, setFailure] = useState<Failure>();
  if (!failure) return <Stage {...props} onFailure={setFailure} />;
  return (
    <div className={styles.failure} role="status">
      <Box aria-hidden size={32} />
      <strong>{t(`cube.failure.${failure}`)}</strong>
      <span>{t('cube.failure.flatWorks')}</span>
      {failure === 'lost' && (
        <Button onClick={() => setFailure(undefined)}>{t('cube.failure.restart')}</Button>
      )}
    </div>
  );
}
