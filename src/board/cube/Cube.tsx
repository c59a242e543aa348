import { Box } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../web/kit/ui/Button.tsx';
import { EmptyState } from '../../web/kit/ui/feedback.tsx';
import type { ViewProps } from '../view-model.ts';
import styles from './cube.module.css';
import { Stage } from './Stage.tsx';
import { useText } from './texts/index.ts';
import type { Failure } from './use-scene.ts';

/** The board in three dimensions, or the reason why it cannot be shown. */
export function Cube(props: ViewProps): ReactNode {
  const t = useText();
  const [failure, setFailure] = useState<Failure>();
  if (!failure) return <Stage {...props} onFailure={setFailure} />;
  return (
    <div className={styles.failure} role="status">
      <EmptyState icon={Box} title={t(`failure.${failure}`)}>
        <span>{t('failure.flatWorks')}</span>
        {failure === 'lost' && (
          <Button onClick={() => setFailure(undefined)}>{t('failure.restart')}</Button>
        )}
      </EmptyState>
    </div>
  );
}
