import type { ReactNode } from 'react';
import { countMen } from '../../../game/men.ts';
import { diagramOf, type Problem } from '../../../solver/problem/problem.ts';
import { Stipulation } from '../../shared/solver/Stipulation.tsx';
import { useStipulationName, useWords } from '../../shared/solver/use-words.ts';
import styles from './solver.module.css';

interface ProblemHeadingProps {
  readonly problem: Problem;
  /** The screen's main button. */
  readonly children?: ReactNode;
}

export function ProblemHeading({ problem, children }: ProblemHeadingProps): ReactNode {
  const words = useWords();
  const nameOf = useStipulationName();
  const diagram = diagramOf(problem);
  const { intended = 1 } = problem;
  return (
    <div className={styles.heading}>
      <Stipulation side={diagram.turn} title={nameOf(problem.stipulation)}>
        {words[`${diagram.turn}Begins`]} · {countMen(diagram)}
        {intended > 1 && ` · ${intended} ${words.intended}`}
      </Stipulation>
      {children}
    </div>
  );
}
