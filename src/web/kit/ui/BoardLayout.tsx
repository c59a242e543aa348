import type { ReactNode } from 'react';
import styles from './BoardLayout.module.css';
import { classes } from './classes.ts';
import { usePageTitle } from './title.ts';

interface BoardLayoutProps {
  /** The tab's title, and a heading for screen readers. */
  readonly title: string;
  readonly board: ReactNode;
  /** At the head of the panel; on a phone, above the board. The far player's bar goes here. */
  readonly top?: ReactNode;
  /** At the foot of the panel; on a phone, right below the board. */
  readonly bottom?: ReactNode;
  readonly className?: string;
  /** The panel: a column of cards. */
  readonly children: ReactNode;
}

/** A board beside a panel, filling the window; on a phone, one below the other. */
export function BoardLayout({
  title,
  board,
  top,
  bottom,
  className,
  children,
}: BoardLayoutProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={classes(styles.layout, className)}>
      <h1 className="visually-hidden">{title}</h1>
      {top && <div className={styles.top}>{top}</div>}
      <div className={styles.board}>{board}</div>
      {bottom && <div className={styles.bottom}>{bottom}</div>}
      <div className={styles.panel}>{children}</div>
    </div>
  );
}
