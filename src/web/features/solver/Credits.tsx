import type { ReactNode } from 'react';
import { writeMen } from '../../../game/men.ts';
import { creditLines } from '../../../solver/problem/caption.ts';
import { diagramOf, type Problem, twinLines } from '../../../solver/problem/problem.ts';
import { useWords } from '../../shared/solver/use-words.ts';
import styles from './solver.module.css';

/** What a magazine prints around a diagram: author, source, rule set, men and twins. */
export function Credits({ problem }: { readonly problem: Problem }): ReactNode {
  const words = useWords();
  const diagram = diagramOf(problem);
  const credit = creditLines(problem).join(', ');
  return (
    <div className={styles.credits}>
      {credit && <strong>{credit}</strong>}
      <p>
        {diagram.variant.name}: {writeMen(diagram, words)}
      </p>
      {problem.twins?.length ? <p>{twinLines(problem).join(' · ')}</p> : null}
    </div>
  );
}
