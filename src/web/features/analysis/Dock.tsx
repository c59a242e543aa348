import type { ReactNode } from 'react';
import type { GameNode } from '../../../game/tree.ts';
import { isMoveGlyph } from '../../../review/annotate.ts';
import styles from './Dock.module.css';
import { verdictOf } from './notes.ts';
import { describeVerdict } from './review/describe-verdict.ts';
import { ReviewProgress } from './review/ReviewPanel.tsx';
import tones from './review/tones.module.css';
import type { Reviewing } from './review/use-review.ts';

interface DockProps {
  readonly node: GameNode;
  readonly reviewing: Reviewing;
  readonly children: ReactNode;
}

/** On a phone the board fills the screen, so the steps and the review's word stay at its foot. */
export function Dock({ node, reviewing: { running, review }, children }: DockProps): ReactNode {
  const verdict = !running && verdictOf(node);
  return (
    <div className={styles.room}>
      <div className={styles.dock}>
        {/* The panel says the same to screen readers. */}
        <div aria-hidden className={styles.word}>
          {running && <ReviewProgress review={review} />}
          {verdict && (
            <p className={tones.toned} data-glyph={node.nags.find(isMoveGlyph)}>
              {describeVerdict(verdict)}
            </p>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}
