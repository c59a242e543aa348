import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './home.module.css';

interface TileProps {
  readonly picture: ReactNode;
  readonly title: string;
  /** A screen to link to. Without one, the tile is a button. */
  readonly to?: string;
  readonly onClick?: () => void;
  readonly primary?: boolean;
  readonly children: ReactNode;
}

/** One thing to do: a picture, its name and a line about it. */
export function Tile({ picture, title, to, onClick, primary, children }: TileProps): ReactNode {
  const Tag = to ? 'a' : 'button';
  return (
    <Tag className={styles.tile} data-primary={primary} href={to && `#${to}`} onClick={onClick}>
      <span className={styles.picture} aria-hidden>
        {picture}
      </span>
      <span className={styles.words}>
        <strong>{title}</strong> {children}
      </span>
      <ChevronRight aria-hidden size={20} />
    </Tag>
  );
}
