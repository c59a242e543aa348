import { type ReactNode, useEffect, useMemo } from 'react';
import { writeProblemQuery } from '../../../../solver/problem/formats.ts';
import { attempt } from '../../../kit/errors/attempt.ts';
import { navigate, type ScreenProps } from '../../../kit/navigation/router.ts';
import { LinkError } from '../../../shared/share/send/LinkError.tsx';
import { problemPath } from '../../../shared/solver/problem-path.ts';
import { setCurrentProblem } from '../problem-store.ts';
import { readProblem } from '../read-problem.ts';
import { Workbench } from './Workbench.tsx';

export default function SolverScreen({ query }: ScreenProps): ReactNode {
  const { value: problem, error } = useMemo(() => attempt(() => readProblem(query)), [query]);

  // The address always holds the whole problem, so that going back finds it again.
  useEffect(() => {
    if (!problem) return;
    const whole = writeProblemQuery(problem);
    setCurrentProblem(whole);
    if (query !== whole) navigate(problemPath(problem, 'solver'), { replace: true });
  }, [problem, query]);

  return problem ? <Workbench problem={problem} /> : <LinkError error={error} back="/solver" />;
}
