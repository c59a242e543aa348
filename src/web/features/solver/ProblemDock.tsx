import type { ReactNode } from 'react';
import { partLines } from '../../../solver/problem/caption.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import { Select } from '../../kit/ui/fields.tsx';
import { Steps } from '../../shared/game/StepButtons.tsx';
import { useWords } from '../../shared/solver/use-words.ts';
import type { Place } from './place.ts';
import styles from './solver.module.css';
import { useText } from './texts/en.ts';

interface ProblemDockProps {
  readonly problem: Problem;
  readonly part: number;
  readonly place: Place;
  /** The move that goes on from the end of the line, if there is one. */
  readonly next?: string;
  readonly onPart: (part: number) => void;
  readonly onGoTo: (place: Place) => void;
}

/** Chooses the twin, and steps along the line. */
export function ProblemDock({
  problem,
  part,
  place,
  next,
  onPart,
  onGoTo,
}: ProblemDockProps): ReactNode {
  const t = useText();
  const parts = partLines(problem, useWords()).map((label, value) => ({ value, label }));
  const line = next && place.ply === place.line.length ? [...place.line, next] : place.line;
  return (
    <div className={styles.dock}>
      {parts.length > 1 && (
        <Select hideLabel label={t('part')} value={part} options={parts} onChange={onPart} />
      )}
      <Steps
        ply={place.ply}
        length={line.length}
        onGoTo={(ply) => onGoTo({ line, ply })}
        without={['last']}
      />
    </div>
  );
}
