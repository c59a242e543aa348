import { type CSSProperties, type ReactNode, useMemo, useRef, useState } from 'react';
import styles from './Board.module.css';
import { Notice } from './controls/Notice.tsx';
import { PromotionPicker } from './controls/PromotionPicker.tsx';
import { Toolbar } from './controls/Toolbar.tsx';
import { type BoardHost, HostContext, useHost, WordsContext } from './host/host.ts';
import { wordsFor } from './host/words.ts';
import { LazyCube, LazyFlatView } from './LazyView.tsx';
import { PALETTE_STYLE } from './palette.ts';
import type { BoardProps } from './props.ts';
import { StackView } from './stack/StackView.tsx';
import { useBoard } from './state/use-board.ts';
import { useBox } from './state/use-box.ts';
import { viewFor } from './view-choice.ts';

function Views(props: BoardProps): ReactNode {
  const host = useHost();
  const board = useBoard(props);
  const { model, events, handling, selection, dispatch, drawing } = board;
  const { variant } = model;
  const { toolbar = true } = props;
  const stage = useRef<HTMLDivElement>(null);
  const box = useBox(stage);
  // A notice that takes some of the board's height, as the result does, must not change its view.
  const [room, setRoom] = useState(box);
  if (box.width !== room.width || box.height > room.height) setRoom(box);
  const { mode, ...flat } = viewFor(host, props.view, variant, room);
  const view = { model, events, handling };
  const cancel = (): void => void dispatch({ type: 'cancel' });
  const promoter = selection.promoting && model.pieces.get(selection.promoting.from);

  return (
    <section
      className={`${styles.board} ${props.className ?? ''}`}
      style={
        {
          ...PALETTE_STYLE,
          // Black's far row stands against the page.
          '--halo': host.theme === 'dark' ? 'drop-shadow(0 0 1px #fff)' : 'none',
          '--cell-brightness': host.theme === 'dark' ? '92%' : '100%',
        } as CSSProperties
      }
      aria-label={props.label ?? host.texts.t('board')}
      data-board
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        if (drawing.pen) drawing.togglePen();
        cancel();
      }}
    >
      <div ref={stage} className={styles.stage} data-stage>
        <div
          key={variant.key}
          className={styles.views}
          data-mode={mode}
          style={{ '--size': variant.size } as CSSProperties}
        >
          {box.width > 0 && (mode === 'flat' || mode === 'both') && (
            <LazyFlatView {...view} {...flat} slices={props.view?.slices} />
          )}
          {mode === 'stack' && <StackView {...view} />}
          {(mode === 'cube' || mode === 'both') && <LazyCube {...view} />}
        </div>
        {selection.promoting && promoter && (
          <PromotionPicker
            stage={stage}
            cell={selection.promoting.to}
            side={promoter.side}
            onPick={(role) => dispatch({ type: 'promote', role })}
            onCancel={cancel}
          />
        )}
      </div>
      {toolbar ? (
        <Toolbar board={board} props={props} mode={mode} width={box.width} />
      ) : (
        <Notice board={board} floating />
      )}
    </section>
  );
}

/** The one board of every screen and page: slices, the stack or the cube, with a single selection. */
export function Board({ host, ...props }: BoardProps & { readonly host: BoardHost }): ReactNode {
  const { variant } = props.snapshot;
  const words = useMemo(() => wordsFor(host.texts, variant), [host.texts, variant]);
  return (
    <HostContext.Provider value={host}>
      <WordsContext.Provider value={words}>
        <Views {...props} />
      </WordsContext.Provider>
    </HostContext.Provider>
  );
}
