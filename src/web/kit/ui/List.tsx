import type { ComponentProps, ReactNode } from 'react';
import styles from './List.module.css';

export function List(props: ComponentProps<'ul'>): ReactNode {
  return <ul className={styles.list} {...props} />;
}

interface ListItemProps {
  readonly picture?: ReactNode;
  readonly title: ReactNode;
  /** Shown in one line below the title, without those that are missing. */
  readonly notes?: readonly (string | false | undefined)[];
  /** A word at the end of the row. */
  readonly tag?: ReactNode;
  readonly urgent?: boolean;
  /** A screen that it links to. */
  readonly to?: string;
  readonly onClick?: () => void;
  readonly current?: boolean;
  /** Buttons beside it. */
  readonly children?: ReactNode;
}

/** A row of a `List`, which may be a link or a button. */
export function ListItem(props: ListItemProps): ReactNode {
  const { picture, title, notes = [], tag, urgent, to, onClick, current, children } = props;
  const Tag = to ? 'a' : onClick ? 'button' : 'div';
  return (
    <li>
      <Tag
        className={styles.entry}
        href={to && `#${to}`}
        aria-current={current || undefined}
        onClick={onClick}
      >
        {picture}
        <span className={styles.words}>
          <strong>{title}</strong>
          <span className="note">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {tag && (
          <span className={styles.tag} data-urgent={urgent}>
            {tag}
          </span>
        )}
      </Tag>
      {children}
    </li>
  );
}
