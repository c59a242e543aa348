import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import type { Game } from '../../../game/game.ts';
import { type GameNode, lineAfter, type MoveNode } from '../../../game/tree.ts';
import { isMoveGlyph } from '../../../review/annotate.ts';
import { recordedScore } from '../../../review/comments.ts';
import { classes } from '../../kit/ui/classes.ts';
import { WrittenMove } from '../../shared/board/WrittenMove.tsx';
import { scoreText } from '../../shared/engine/score-text.ts';
import { glyphSymbol } from './glyphs.ts';
import styles from './MoveTree.module.css';
import { remarkOf } from './notes.ts';
import tones from './review/tones.module.css';
import { useVerdictText, verdictGlyph } from './review/use-verdict-text.ts';
import { useText } from './texts/en.ts';
import {
  alternativesTo,
  isInterrupted,
  type MoveNumbers,
  mainRows,
  moveNumbers,
  movePrefix,
} from './tree-layout.ts';

interface Tree {
  readonly game: Game;
  readonly current: GameNode;
  /** The whole tree is one tab stop: the arrow keys do the rest. */
  readonly tabStop: GameNode;
  readonly numberOf: MoveNumbers;
  readonly onGoTo: (node: GameNode) => void;
}

interface NodeProps {
  readonly tree: Tree;
  readonly node: MoveNode;
}

function MoveButton({ tree, node, prefix }: NodeProps & { prefix?: string }): ReactNode {
  const glyph = node.nags.find(isMoveGlyph);
  const others = node.nags.filter((nag) => nag !== glyph).map(glyphSymbol);
  const score =
    prefix === undefined && others.length === 0 ? recordedScore(tree.game, node) : undefined;
  return (
    <button
      type="button"
      className={classes(styles.move, tones.toned)}
      data-glyph={glyph}
      aria-current={node === tree.current || undefined}
      tabIndex={node === tree.tabStop ? 0 : -1}
      onClick={() => tree.onGoTo(node)}
    >
      {prefix && <small>{prefix} </small>}
      <span>
        <WrittenMove move={node.move} variant={tree.game.rules} />
        {[glyph ? glyphSymbol(glyph) : '', ...others].join(' ')}
      </span>
      {score && <small> {scoreText(score)}</small>}
    </button>
  );
}

function Comment({ text, glyph }: { readonly text?: string; readonly glyph?: number }): ReactNode {
  if (!text) return null;
  return (
    <span className={classes(styles.comment, tones.toned)} data-glyph={glyph}>
      {text}
    </span>
  );
}

/** What follows a move: its comments, then the moves that might have been played instead. */
function Notes({ tree, node }: NodeProps): ReactNode {
  const verdict = useVerdictText(tree.game, node);
  return (
    <>
      <Comment text={verdict} glyph={verdictGlyph(node)} />
      <Comment text={remarkOf(node)} />
      {alternativesTo(node).map((first) => (
        <Variation key={first.move.uci} tree={tree} node={first} />
      ))}
    </>
  );
}

function Variation({ tree, node: first }: NodeProps): ReactNode {
  return (
    <div className={styles.variation} data-testid="variation">
      {[first, ...lineAfter(first)].map((node, index, line) => {
        const isNumbered =
          node.move.side === 'white' || index === 0 || isInterrupted(line[index - 1]);
        return (
          <Fragment key={node.ply}>
            <Comment text={node.startingComments.join(' ')} />
            <MoveButton
              tree={tree}
              node={node}
              prefix={isNumbered ? movePrefix(node, tree.numberOf) : ''}
            />
            <Notes tree={tree} node={node} />
          </Fragment>
        );
      })}
    </div>
  );
}

function Aside({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.aside}>{children}</div>;
}

interface MoveTreeProps {
  readonly game: Game;
  /** Shown after the last move. */
  readonly result: string | undefined;
  readonly onGoTo: (node: GameNode) => void;
}

/** The main line in two columns, broken by comments and variations. */
export function MoveTree({ game, result, onGoTo }: MoveTreeProps): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLElement>(null);
  const { current, root } = game;
  const tabStop = current.move ? current : root.children[0];
  const tree = { game, current, tabStop, numberOf: moveNumbers(game), onGoTo };
  const rows = mainRows(game);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new rows push the current move away
  useEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const button = current.move && list.querySelector<HTMLElement>('[aria-current]');
    // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
    const keepInSight = new ResizeObserver(() =>
      list.scrollTo({ top: button ? button.offsetTop - list.clientHeight / 3 : 0 }),
    );
    keepInSight.observe(list);
    if (list.contains(document.activeElement)) button?.focus({ preventScroll: true });
    return () => keepInSight.disconnect();
  }, [current, rows.length]);

  return (
    <section ref={scroller} className={styles.scroller} aria-label={t('tree.title')}>
      <Aside>
        <Comment text={remarkOf(root)} />
      </Aside>
      {rows.length === 0 && <p className={styles.empty}>{t('tree.empty')}</p>}
      {rows.map(({ white, black, last }) => (
        <Fragment key={(white ?? last).ply}>
          <Aside>
            <Comment text={(white ?? last).startingComments.join(' ')} />
          </Aside>
          <div className={styles.row} data-testid="main-row">
            <span>{tree.numberOf(last)}</span>
            {white ? <MoveButton tree={tree} node={white} /> : <span>…</span>}
            {black && <MoveButton tree={tree} node={black} />}
          </div>
          <Aside>
            <Notes tree={tree} node={last} />
          </Aside>
        </Fragment>
      ))}
      {result && <p className={styles.result}>{result}</p>}
    </section>
  );
}
