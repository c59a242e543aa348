import { type ReactNode, useState } from 'react';
import type { Game } from '../../../game/game.ts';
import type { GameNode } from '../../../game/tree.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { classes } from '../../kit/ui/classes.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { STACKED_LAYOUT, useMediaQuery } from '../../kit/ui/use-media-query.ts';
import styles from './GameLayout.module.css';
import { MoveList } from './MoveList.tsx';
import { StepButtons } from './StepButtons.tsx';
import { useText } from './texts/en.ts';

interface GameLayoutProps {
  readonly title: string;
  readonly board: ReactNode;
  /** The bars of the far and the near player. */
  readonly far: ReactNode;
  readonly near: ReactNode;
  /** At the position on the board. */
  readonly game: Game;
  readonly onGoTo: (node: GameNode) => void;
  /** Whose turn it is in the latest position, in words. */
  readonly turn: string | undefined;
  /** Offers, warnings and the result. */
  readonly notices: ReactNode;
  /** Up to three captioned buttons, which are always in view. */
  readonly actions?: ReactNode;
  /** Those that a phone keeps with the move list. */
  readonly moreActions?: ReactNode;
  /** The rule set and the clock in words, and buttons to go beside them. */
  readonly terms: ReactNode;
  readonly tools: ReactNode;
  /** In the move list until the first move. */
  readonly placeholder?: ReactNode;
  /** More cards for the panel. */
  readonly children?: ReactNode;
}

function Turn({ game, turn }: Pick<GameLayoutProps, 'game' | 'turn'>): ReactNode {
  const t = useText();
  const isCheck = turn !== undefined && game.inCheck();
  return (
    <p className={styles.turn} data-turn data-check={isCheck}>
      {isCheck ? t('check', { turn }) : turn}
    </p>
  );
}

/** Stands in for the turn at an earlier position, so it tells if the game goes on meanwhile. */
function BackButton({
  latest,
  onGoTo,
}: Pick<GameLayoutProps, 'onGoTo'> & { readonly latest: GameNode }): ReactNode {
  const t = useText();
  const [leftAt] = useState(latest.ply);
  const hasMovedOn = latest.ply > leftAt;
  return (
    <button
      type="button"
      className={styles.back}
      data-moved-on={hasMovedOn}
      onClick={() => onGoTo(latest)}
    >
      <small>{t(hasMovedOn ? 'movedOn' : 'earlier')}</small> {t('backToGame')}
    </button>
  );
}

/** The screen of a game, local or online. On a phone all but the move list stays in view. */
export function GameLayout(props: GameLayoutProps): ReactNode {
  const { title, board, far, near, game, onGoTo, turn, notices, actions, moreActions } = props;
  const isStacked = useMediaQuery(STACKED_LAYOUT);
  const latest = game.mainline().at(-1) ?? game.root;
  const isEarlier = game.current !== latest;
  return (
    <BoardLayout
      title={title}
      className={classes(isEarlier && styles.earlier)}
      isGame={Boolean(far)}
      folded
      // Whoever opened the panel to resign gets the board back. One with a chat stays open.
      phase={turn === undefined && !props.children ? 'over' : 'open'}
      top={far}
      bottom={near}
      board={board}
      notices={notices}
      dock={
        <div className={styles.dock}>
          {isEarlier ? (
            <BackButton latest={latest} onGoTo={onGoTo} />
          ) : (
            <Turn game={game} turn={turn} />
          )}
          <StepButtons node={game.current} onGoTo={onGoTo} short={isStacked} />
          <div className={styles.actions}>
            {actions}
            {!isStacked && moreActions}
          </div>
        </div>
      }
    >
      <Card flush className={styles.moves}>
        <div className={styles.head}>
          <h2>{props.terms}</h2>
          {isStacked && moreActions}
          {props.tools}
        </div>
        <MoveList game={game} onGoTo={onGoTo} placeholder={props.placeholder} />
      </Card>
      {props.children}
    </BoardLayout>
  );
}
