import type { ReactNode } from 'react';
import type { Problem } from '../../../solver/problem/problem.ts';
import { writeLine } from '../../../solver/problem/sheet.ts';
import { NumberedMove } from './NumberedMove.tsx';
import type { Place } from './place.ts';
import styles from './solver.module.css';
import { useText } from './texts/en.ts';

interface CurrentLineProps {
  readonly part: Problem;
  readonly place: Place;
  readonly onGoTo: (place: Place) => void;
}

/** The line through the position on the board. */
export function CurrentLine({ part, place, onGoTo }: CurrentLineProps): ReactNode {
  const t = useText();
  const { line } = place;
  const moves = writeLine(part, line).map((printed) => ({
    text: <NumberedMove part={part} printed={printed} />,
    ply: printed.ply,
  }));
  return (
    <nav aria-label={t('line')} className={styles.line}>
      {[{ text: t('diagram'), ply: 0 }, ...moves].map(({ text, ply }) => (
        <button
          key={ply}
          type="button"
          className={styles.stop}
          aria-current={ply === place.ply || undefined}
          onClick={() => onGoTo({ line, ply })}
        >
          {text}
        </button>
      ))}
    </nav>
  );
}
