import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useCommonText } from '../i18n/texts/en.ts';
import styles from './BoardLayout.module.css';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { usePageTitle } from './title.ts';
import { Toasts } from './toast.tsx';

interface BoardLayoutProps {
  /** The tab's title, and a heading for screen readers. */
  readonly title: string;
  readonly board: ReactNode;
  /** At the head of the column; on an upright phone, above the board. */
  readonly top?: ReactNode;
  /** At the foot of the column; on an upright phone, right below the board. */
  readonly bottom?: ReactNode;
  /** What must not be missed. It is always in view, and never over the board. */
  readonly notices?: ReactNode;
  /** One row of buttons that is always in view, below the panel. */
  readonly dock?: ReactNode;
  /** `top` and `bottom` are the players, who on an upright phone take the header's place. */
  readonly isGame?: boolean;
  /** On an upright phone the panel starts out folded away. */
  readonly folded?: boolean;
  /** The panel returns to how it started whenever this changes. */
  readonly phase?: string;
  readonly className?: string;
  /** The panel: a column of cards, which scrolls by itself. */
  readonly children?: ReactNode;
}

/** A board and a panel on one screen, which never scrolls: side by side, or one above the other. */
export function BoardLayout(props: BoardLayoutProps): ReactNode {
  const { title, board, top, bottom, notices, dock, isGame, className, children } = props;
  const common = useCommonText();
  const [isOpen, setOpen] = useState(!props.folded);
  const [phase, setPhase] = useState(props.phase);
  if (phase !== props.phase) {
    setPhase(props.phase);
    setOpen(!props.folded);
  }
  const panelId = useId();
  usePageTitle(title);
  return (
    <div className={classes(styles.layout, className)} data-layout={isGame ? 'game' : 'board'}>
      <h1 className="visually-hidden">{title}</h1>
      {top && <div className={styles.top}>{top}</div>}
      <div className={styles.board}>{board}</div>
      {bottom && <div className={styles.bottom}>{bottom}</div>}
      <div className={styles.notices}>{notices}</div>
      <div id={panelId} className={styles.panel} data-open={isOpen && children !== undefined}>
        {children}
      </div>
      <div className={styles.dock} data-bare={!dock}>
        {dock}
        {children !== undefined && (
          <Button
            className={styles.fold}
            icon={isOpen ? ChevronDown : ChevronUp}
            label={common('more')}
            aria-expanded={isOpen}
            aria-controls={panelId}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      <div className={styles.toasts}>
        <Toasts />
      </div>
    </div>
  );
}
