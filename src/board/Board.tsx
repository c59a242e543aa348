import { type CSSProperties, type ReactNode, useMemo, useRef } from 'react';
import { classes } from '../web/kit/ui/classes.ts';
import { usePreferences } from '../web/shared/board/preferences-store.ts';
import styles from './Board.module.css';
import { Notice } from './controls/Notice.tsx';
import { PromotionPicker } from './controls/PromotionPicker.tsx';
import { Toolbar } from './controls/Toolbar.tsx';
import { FlatView } from './flat/FlatView.tsx';
import type { Handling } from './flat/handling.ts';
import { LazyCube } from './LazyCube.tsx';
import { canMove } from './model/selection.ts';
import { PALETTE_STYLE } from './palette.ts';
import type { BoardProps } from './props.ts';
import { useBoardText } from './texts/index.ts';
import { useBoard } from './use-board.ts';

/** The one board of every screen: flat slices, the cube or both, with a single selection. */
export function Board(props: BoardProps): ReactNode {
  const t = useBoardText();
  const preferences = usePreferences();
  const board = useBoard(props, preferences);
  const { model, events, situation, selection, dispatch, drawing } = board;
  const { mode, axis, layout } = { ...preferences, ...props.view };
  const { toolbar = true } = props;
  const stage = useRef<HTMLDivElement>(null);

  const { pen } = drawing;
  const handling = useMemo<Handling>(
    () => ({
      canDrag: (cell) => !pen && canMove(situation, cell),
      onGrab: (cell) => dispatch({ type: 'grab', cell }),
      onDrop: (cell, touch) => dispatch({ type: 'drop', cell, touch }),
      onDelete: (cell) => {
        if (situation.movable !== 'free') return;
        dispatch({ type: 'grab', cell });
        dispatch({ type: 'drop', cell: undefined });
      },
    }),
    [situation, pen, dispatch],
  );
  const cancel = (): void => void dispatch({ type: 'cancel' });
  const promoter = selection.promoting && model.pieces.get(selection.promoting.from);

  return (
    <section
      className={classes(styles.board, props.className)}
      style={PALETTE_STYLE}
      aria-label={props.label ?? t('board')}
      data-board
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        if (pen) drawing.togglePen();
        cancel();
      }}
    >
      <div ref={stage} className={styles.stage}>
        <div
          className={styles.views}
          data-mode={mode}
          style={{ '--size': model.variant.size } as CSSProperties}
        >
          {mode !== 'cube' && (
            <FlatView
              key={model.variant.id}
              model={model}
              events={events}
              handling={handling}
              axis={axis}
              layout={layout}
              slices={props.view?.slices}
            />
          )}
          {mode !== 'flat' && <LazyCube model={model} events={events} />}
        </div>
        {!toolbar && <Notice board={board} />}
        {selection.promoting && promoter && (
          <PromotionPicker
            stage={stage}
            cell={selection.promoting.to}
            side={promoter.side}
            roles={model.variant.promotions}
            onPick={(role) => dispatch({ type: 'promote', role })}
            onCancel={cancel}
          />
        )}
      </div>
      {toolbar && <Toolbar board={board} props={props} preferences={preferences} />}
    </section>
  );
}
