import type { CSSProperties, ReactNode } from 'react';
import { displayCell } from '../../notation/cells.ts';
import { useWords } from '../host/host.ts';
import { Button } from '../host/widgets.tsx';
import type { ViewEvents } from '../model/view-model.ts';
import styles from './cube.module.css';
import type { Choice } from './pointer.ts';

interface TargetChooserProps {
  readonly choice: Choice;
  readonly events: ViewEvents;
  readonly onClose: () => void;
}

/** Asks which is meant of several targets that lie behind one another. */
export function TargetChooser({ choice, events, onClose }: TargetChooserProps): ReactNode {
  const { t } = useWords();
  const { cells, x, y, touch } = choice;
  return (
    <fieldset
      className={styles.chooser}
      style={{ '--x': `${x}px`, '--y': `${y}px`, '--count': cells.length } as CSSProperties}
      aria-label={t('cube.whichCell')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <span aria-hidden>{t('cube.whichCell')}</span>
      {cells.map((cell, index) => (
        <Button
          key={cell}
          autoFocus={index === 0}
          onPointerEnter={() => events.onHover(cell)}
          onFocus={() => events.onHover(cell)}
          onClick={() => {
            onClose();
            events.onHover(undefined);
            events.onCellClick(cell, { touch });
          }}
        >
          {displayCell(cell)}
        </Button>
      ))}
    </fieldset>
  );
}
