import {
  Fragment,
  memo,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { Figurines } from '../../../board/host/Figurines.tsx';
import { type GameNode, lineAfter, type MoveNode } from '../../../game/tree.ts';
import { displayMove } from '../../../notation/cells.ts';
import { glyphSymbol } from '../../../notation/pgn/glyph-symbols.ts';
import { isMoveGlyph } from '../../../review/annotate.ts';
import { recordedScore } from '../../../review/comments.ts';
import { useLanguage } from '../../kit/i18n/language.ts';
import { classes } from '../../kit/ui/classes.ts';
import { usePreferences } from '../../shared/board/preferences-store.ts';
import { useVoice } from '../../shared/coach/use-voice.ts';
import { scoreText } from '../../shared/engine/score-text.ts';
import type { Study } from '../../shared/studies/study.ts';
import styles from './MoveTree.module.css';
import { remarkOf } from './notes.ts';
import tones from './review/tones.module.css';
import { verdictGlyph, verdictText } from './review/verdict-text.ts';
import { describeResult } from './standing.ts';
import { useText } from './texts/en.ts';
import { alternativesTo, isInterrupted, mainRows, moveNumbers, movePrefix } from './tree-layout.ts';

interface MoveButtonProps {
  readonly study: Study;
  readonly node: MoveNode;
  readonly prefix: string | undefined;
  /** The node changes in place, so these stand in for it. */
  readonly notes: string;
  /** Handed down, since thousands of buttons are slow to subscribe. */
  readonly figurines: boolean;
  readonly language: string;
}

const buttons = new WeakMap<GameNode, HTMLElement>();

const MoveButton = memo(function MoveButton({
  study,
  node,
  prefix,
  figurines,
}: MoveButtonProps): ReactNode {
  const glyph = node.nags.find(isMoveGlyph);
  const others = node.nags.filter((nag) => nag !== glyph).map(glyphSymbol);
  const symbols = [glyph ? glyphSymbol(glyph) : '', ...others].join(' ');
  const score =
    prefix === undefined && others.length === 0 ? recordedScore(study.game, node) : undefined;
  return (
    <button
      ref={(button) => void (button && buttons.set(node, button))}
      type="button"
      className={classes(styles.move, tones.toned)}
      data-glyph={glyph}
      tabIndex={-1}
      onClick={() => study.goTo(node)}
    >
      {prefix && <small>{`${prefix} `}</small>}
      {figurines ? (
        <span>
          <Figurines move={node.move} variant={study.game.rules} />
          {symbols}
        </span>
      ) : (
        displayMove(node.move.san) + symbols
      )}
      {score && <small>{` ${scoreText(score)}`}</small>}
    </button>
  );
});

function comment(text: string | undefined, glyph?: number): ReactNode {
  return (
    text && (
      <span className={classes(styles.comment, tones.toned)} data-glyph={glyph}>
        {text}
      </span>
    )
  );
}

function Written({ study, node }: Pick<MoveButtonProps, 'study'> & { node: GameNode }): ReactNode {
  useSyncExternalStore(study.subscribe, () => node.comments);
  return comment(remarkOf(node));
}

function aside(content: ReactNode): ReactNode {
  return content && <div className={styles.aside}>{content}</div>;
}

/** All the moves. A step leaves them as they are, since a large tree is slow to draw. */
const Rows = memo(function Rows({ study }: { study: Study; revision: number }): ReactNode {
  const t = useText();
  const voice = useVoice();
  const { game } = study;
  const numberOf = moveNumbers(game);
  const look = { figurines: usePreferences().figurines, language: useLanguage() };
  const written = (node: GameNode): ReactNode =>
    remarkOf(node) && <Written study={study} node={node} />;

  const button = (node: MoveNode, prefix?: string): ReactNode => (
    <MoveButton {...{ study, node, prefix }} {...look} notes={`${node.nags} ${node.comments}`} />
  );
  /** What follows a move: its comments, then the moves that might have been played instead. */
  const notes = (node: MoveNode): ReactNode =>
    isInterrupted(node) && (
      <>
        {comment(verdictText(voice, game, node), verdictGlyph(node))}
        {written(node)}
        {alternativesTo(node).map(variation)}
      </>
    );
  const variation = (first: MoveNode): ReactNode => (
    <div key={first.move.uci} className={styles.variation} data-testid="variation">
      {[first, ...lineAfter(first)].map((node, index, line) => {
        const isNumbered =
          node.move.side === 'white' || index === 0 || isInterrupted(line[index - 1]);
        return (
          <Fragment key={node.ply}>
            {comment(node.startingComments.join(' '))}
            {button(node, isNumbered ? movePrefix(node, numberOf) : '')}
            {notes(node)}
          </Fragment>
        );
      })}
    </div>
  );

  const rows = mainRows(game);
  const result = describeResult(game);
  return (
    <>
      {aside(written(game.root))}
      {rows.length === 0 && <p className={styles.empty}>{t('tree.empty')}</p>}
      {rows.map(({ white, black, last }) => (
        <Fragment key={(white ?? last).ply}>
          {aside(comment((white ?? last).startingComments.join(' ')))}
          <div className={styles.row} data-testid="main-row">
            <span>{numberOf(last)}</span>
            {white ? button(white) : <span>…</span>}
            {black && button(black)}
          </div>
          {aside(notes(last))}
        </Fragment>
      ))}
      {result && <p className={styles.result}>{result}</p>}
    </>
  );
});

/** The main line in two columns, broken by comments and variations. */
export function MoveTree({ study }: { readonly study: Study }): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLElement>(null);
  const { current, root } = study.game;
  const revision = study.contentRevision;

  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit moves the buttons
  useLayoutEffect(() => {
    const list = scroller.current;
    const button = buttons.get(current);
    // The whole tree is one tab stop: the arrow keys do the rest.
    const tabStop = button ?? buttons.get(root.children[0]);
    button?.setAttribute('aria-current', 'true');
    tabStop?.setAttribute('tabindex', '0');
    // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
    const keepInSight = new ResizeObserver(() =>
      list?.scrollTo({ top: button ? button.offsetTop - list.clientHeight / 3 : 0 }),
    );
    if (list) keepInSight.observe(list);
    if (list?.contains(document.activeElement)) button?.focus({ preventScroll: true });
    return () => {
      keepInSight.disconnect();
      button?.removeAttribute('aria-current');
      tabStop?.setAttribute('tabindex', '-1');
    };
  }, [current, root, revision]);

  return (
    <section ref={scroller} className={styles.scroller} aria-label={t('tree.title')}>
      <Rows study={study} revision={revision} />
    </section>
  );
}
