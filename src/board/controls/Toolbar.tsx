import { ArrowUpDown, Box, CircleHelp, LayoutGrid, Maximize2, PenLine } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { IconButton } from '../../web/kit/ui/Button.tsx';
import { changePreferences, type Preferences } from '../../web/shared/board/preferences-store.ts';
import type { BoardProps } from '../props.ts';
import { useBoardText } from '../texts/index.ts';
import type { BoardState } from '../use-board.ts';
import { MoveInput } from './MoveInput.tsx';
import { AxisChoice, ModeChoice, Options } from './Options.tsx';
import { StatusLine } from './StatusLine.tsx';
import styles from './Toolbar.module.css';

const Legend = lazy(async () => ({ default: (await import('../legend/Legend.tsx')).Legend }));

interface ToolbarProps {
  readonly board: BoardState;
  readonly props: BoardProps;
  readonly preferences: Preferences;
}

export function Toolbar({ board, props, preferences }: ToolbarProps): ReactNode {
  const t = useBoardText();
  const [showsLegend, setShowsLegend] = useState(false);
  const { view = {}, onFlip, moveInput = props.onMove !== undefined && !props.placement } = props;
  const { variant } = board.model;
  const isEnlarged = preferences.layout === 'one';
  const isCube = (view.mode ?? preferences.mode) === 'cube';

  return (
    <div className={styles.toolbar}>
      <div className={styles.choices}>
        {!view.mode && <ModeChoice hideLabel />}
        {!view.axis && !isCube && <AxisChoice variant={variant} hideLabel />}
        {!view.layout && !isCube && (
          <IconButton
            icon={Maximize2}
            label={t('toolbar.enlarge')}
            aria-pressed={isEnlarged}
            onClick={() => changePreferences({ layout: isEnlarged ? 'auto' : 'one' })}
          />
        )}
      </div>
      <StatusLine board={board} />
      {moveInput && <MoveInput board={board} />}
      <div className={styles.buttons}>
        {!view.mode && (
          <IconButton
            className={styles.narrowOnly}
            icon={isCube ? LayoutGrid : Box}
            label={t(isCube ? 'toolbar.flat' : 'toolbar.cube')}
            onClick={() => changePreferences({ mode: isCube ? 'flat' : 'cube' })}
          />
        )}
        <IconButton
          icon={PenLine}
          label={t('toolbar.draw')}
          aria-pressed={board.drawing.pen}
          onClick={() => {
            board.dispatch({ type: 'cancel' });
            board.drawing.togglePen();
          }}
        />
        {onFlip && <IconButton icon={ArrowUpDown} label={t('toolbar.flip')} onClick={onFlip} />}
        <Options variant={variant} view={view} fixedAids={props.aids} />
        <IconButton
          icon={CircleHelp}
          label={t('toolbar.legend')}
          onClick={() => setShowsLegend(true)}
        />
      </div>
      <Suspense>{showsLegend && <Legend onClose={() => setShowsLegend(false)} />}</Suspense>
    </div>
  );
}
