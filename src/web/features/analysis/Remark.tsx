import type { ReactNode } from 'react';
import { classes } from '../../kit/ui/classes.ts';
import styles from './Remark.module.css';
import tones from './review/tones.module.css';

interface RemarkProps {
  /** Gives it the colour of this glyph, by its PGN number. */
  readonly glyph?: number;
  /** Screen readers are not told of each change. */
  readonly quiet?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A few lines beside the board, in a box that keeps its height so that the board keeps its size. */
export function Remark({ glyph, quiet, actions, children }: RemarkProps): ReactNode {
  return (
    <div className={classes(styles.remark, tones.toned)} data-glyph={glyph} data-testid="remark">
      <div role={quiet ? undefined : 'status'}>{children}</div>
      {actions}
    </div>
  );
}
