import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Side } from '../../../rules/piece.ts';
import styles from './Stipulation.module.css';

interface StipulationProps {
  readonly side: Side;
  readonly title: string;
  /** A line of detail. */
  readonly children: ReactNode;
}

/** Who is to mate: the heading of a problem or puzzle. */
export function Stipulation({ side, title, children }: StipulationProps): ReactNode {
  return (
    <div className={styles.stipulation}>
      <img src={pieceDataUrl({ side, role: 'king' })} alt="" />
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </div>
  );
}
