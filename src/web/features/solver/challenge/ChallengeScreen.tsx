import { Crosshair } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { movesOf } from '../../../../exercise/judge.ts';
import { partLines } from '../../../../solver/problem/caption.ts';
import { type Problem, partsOf } from '../../../../solver/problem/problem.ts';
import { attempt } from '../../../kit/errors/attempt.ts';
import type { ScreenProps } from '../../../kit/navigation/router.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { LinkButton } from '../../../kit/ui/Button.tsx';
import { Select } from '../../../kit/ui/fields.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { ExerciseBoard } from '../../../shared/exercise/ExerciseBoard.tsx';
import { ExerciseControls } from '../../../shared/exercise/ExerciseControls.tsx';
import { LinkError } from '../../../shared/share/send/LinkError.tsx';
import { ProblemShareButton } from '../../../shared/solver/ProblemShareButton.tsx';
import { problemPath } from '../../../shared/solver/problem-path.ts';
import { useWords } from '../../../shared/solver/use-words.ts';
import { Credits } from '../Credits.tsx';
import { CurrentLine } from '../CurrentLine.tsx';
import { ProblemHeading } from '../ProblemHeading.tsx';
import { cellsOfMen } from '../place.ts';
import { readProblem } from '../read-problem.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { Remark } from './Remark.tsx';
import { useChallenge } from './use-challenge.ts';

interface PosedProps {
  readonly problem: Problem;
  readonly parts: readonly Problem[];
}

function pose(query: string): PosedProps {
  const problem = readProblem(query);
  return { problem, parts: partsOf(problem) };
}

function Posed({ problem, parts }: PosedProps): ReactNode {
  const t = useText();
  const [index, setIndex] = useState(0);
  const part = parts[index];
  const { exercise, found } = useChallenge(part);
  const focus = useMemo(() => cellsOfMen(part), [part]);
  const place = { line: movesOf(exercise.line), ply: exercise.ply };
  const twins = partLines(problem, useWords()).map((label, value) => ({ value, label }));
  return (
    <BoardLayout
      folded
      title={t('problem')}
      top={
        <ProblemHeading problem={problem}>
          {twins.length > 1 && (
            <Select hideLabel label={t('part')} value={index} options={twins} onChange={setIndex} />
          )}
        </ProblemHeading>
      }
      notices={<Remark {...{ part, exercise, found }} />}
      board={<ExerciseBoard exercise={exercise} orientation="white" focus={focus} />}
      dock={
        <ExerciseControls
          exercise={exercise}
          nextLabel={t('challenge.nextTwin')}
          onNext={parts.length > 1 ? () => setIndex((index + 1) % parts.length) : undefined}
        />
      }
    >
      <Card className={styles.problem} aria-label={t('problem')}>
        {place.line.length > 0 && (
          <CurrentLine part={part} place={place} onGoTo={({ ply }) => exercise.goTo(ply)} />
        )}
        <Row fill className={styles.actions}>
          <ProblemShareButton size="small" problem={problem} orientation="white" />
          <LinkButton size="small" icon={Crosshair} to={problemPath(problem, 'solver')}>
            {t('challenge.toSolver')}
          </LinkButton>
        </Row>
        <Credits problem={problem} />
      </Card>
    </BoardLayout>
  );
}

/** A shared problem, to be solved on the board. Nothing of the answer shows until it is asked for. */
export default function ChallengeScreen({ query }: ScreenProps): ReactNode {
  const { value: posed, error } = useMemo(() => attempt(() => pose(query)), [query]);
  return posed ? <Posed key={query} {...posed} /> : <LinkError error={error} back="/solver" />;
}
