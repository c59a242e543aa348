import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../../solver/problem/problem.ts';
import { verdictSentences } from '../../../../solver/problem/sheet.ts';
import type { ProblemProgress, ProblemSolution } from '../../../../solver/problem/solution.ts';
import { partLabel } from '../../../../solver/problem/twins.ts';
import type { SolutionWords } from '../../../../solver/problem/words.ts';
import { writeSolution } from '../../../../solver/problem/write-solution.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { ProgressBar } from '../../../kit/ui/feedback.tsx';
import { useWords } from '../../../shared/solver/use-words.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import type { Solving } from './use-solving.ts';

type Translate = ReturnType<typeof useText>;

/** Twins are judged by the first that is at fault. */
function findingsOf(
  t: Translate,
  words: SolutionWords,
  parts: readonly ProblemSolution[],
): string[] {
  const faulty = parts.findIndex(({ verdict }) => verdict !== 'sound');
  const [verdict, ...remarks] = verdictSentences(parts[Math.max(faulty, 0)], words);
  const judged = faulty < 0 ? parts : [parts[faulty]];
  const count = judged.reduce((sum, part) => sum + part.solutions.length + part.shorter.length, 0);
  return [
    faulty >= 0 && parts.length > 1 ? `${partLabel(faulty)} ${verdict}` : verdict,
    ...(count > 0 ? [t('found', { count })] : []),
    ...remarks,
  ];
}

function workOf(t: Translate, problem: Problem, progress: ProblemProgress | undefined): string[] {
  const { part = 0, stage = 'solutions', length = 1, found = 0 } = progress ?? {};
  const work = stage === 'play' ? t('lookingForPlay') : t('looking', { count: length });
  const headline = problem.twins?.length ? `${partLabel(part)} ${work}` : work;
  if (found > 0) return [headline, t('foundSoFar', { count: found })];
  return length > 1 && stage === 'solutions'
    ? [headline, t('ruledOut', { count: length - 1 })]
    : [headline];
}

function wordingOf(
  t: Translate,
  words: SolutionWords,
  problem: Problem,
  solving: Solving,
): string[] {
  switch (solving.status) {
    case 'idle':
      return [];
    case 'failed':
      return [t('failed'), describeError(solving.error)];
    case 'running':
      return workOf(t, problem, solving.progress);
    case 'done':
      return findingsOf(t, words, solving.solutions);
    case 'stopped':
      return [t('stopped'), ...findingsOf(t, words, solving.solutions)];
  }
}

interface VerdictProps {
  readonly problem: Problem;
  readonly solving: Solving;
}

/** How far the search has come, or what it found. */
export function Verdict({ problem, solving }: VerdictProps): ReactNode {
  const t = useText();
  const words = useWords();
  const [headline, ...details] = wordingOf(t, words, problem, solving);
  const progress = solving.status === 'running' ? solving.progress : undefined;
  const solutions = 'solutions' in solving ? solving.solutions : undefined;
  const isSound = solutions?.every(({ verdict }) => verdict === 'sound');
  return (
    <>
      <div className={styles.verdict} data-sound={isSound || undefined}>
        <div role="status" data-testid="verdict">
          {headline && <h2>{headline}</h2>}
          {details.length > 0 && <p>{details.join(' ')}</p>}
        </div>
        {solutions && (
          <Button
            icon={Copy}
            label={t('copySolution')}
            onClick={() => copyText(writeSolution(problem, solutions, words))}
          />
        )}
        {solving.status === 'idle' && <p>{t('intro')}</p>}
      </div>
      {progress && (
        <div className={styles.progress}>
          <ProgressBar value={progress.tried / Math.max(progress.total, 1)} label={t('progress')} />
          <p>{t('tried', { tried: progress.tried, total: progress.total })}</p>
        </div>
      )}
    </>
  );
}
