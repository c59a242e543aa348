import { Crosshair, Eye, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { opposite, type Side } from '../../../../rules/piece.ts';
import { type Problem, partsOf } from '../../../../solver/problem/problem.ts';
import type { ScreenProps } from '../../../kit/navigation/feature.ts';
import { BoardLayout } from '../../../kit/ui/BoardLayout.tsx';
import { Button, IconButton, LinkButton } from '../../../kit/ui/Button.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { Board } from '../../../shared/board/Board.tsx';
import { useKeys } from '../../../shared/game/use-keys.ts';
import { LinkError } from '../../../shared/share/send/LinkError.tsx';
import { ProblemShareButton } from '../../../shared/solver/ProblemShareButton.tsx';
import { problemPath } from '../../../shared/solver/problem-path.ts';
import { Credits } from '../Credits.tsx';
import { CurrentLine } from '../CurrentLine.tsx';
import { ProblemDock } from '../ProblemDock.tsx';
import { ProblemHeading } from '../ProblemHeading.tsx';
import { boardAt, cellsOfMen, type Place } from '../place.ts';
import { readProblem } from '../read-problem.ts';
import styles from '../solver.module.css';
import { useText } from '../texts/en.ts';
import { Remark } from './Remark.tsx';
import { useChallenge } from './use-challenge.ts';

interface PosedProps {
  readonly problem: Problem;
  readonly parts: readonly Problem[];
}

function Posed({ problem, parts }: PosedProps): ReactNode {
  const t = useText();
  const challenge = useChallenge(parts);
  const { place, status, begin } = challenge;
  const part = parts[challenge.part];
  const { snapshot, lastMove } = useMemo(() => boardAt(part, place), [part, place]);
  const focus = useMemo(() => cellsOfMen(part), [part]);
  const [orientation, setOrientation] = useState<Side>('white');
  const flip = (): void => setOrientation(opposite);
  useKeys({ f: flip });
  const goTo = (to: Place): void => {
    if (status !== 'working') challenge.goTo(to);
  };
  return (
    <BoardLayout
      folded
      title={t('problem')}
      top={
        <ProblemHeading problem={problem}>
          <IconButton
            icon={RotateCcw}
            label={t('challenge.restart')}
            disabled={status === 'open' && place.line.length === 0}
            onClick={() => begin(challenge.part)}
          />
        </ProblemHeading>
      }
      notices={<Remark parts={parts} challenge={challenge} />}
      board={
        <Board
          snapshot={snapshot}
          orientation={orientation}
          onFlip={flip}
          lastMove={lastMove}
          focus={focus}
          movable={challenge.canMove ? snapshot.turn : 'none'}
          onMove={challenge.play}
        />
      }
      dock={
        <ProblemDock
          problem={problem}
          part={challenge.part}
          place={place}
          onPart={begin}
          onGoTo={goTo}
        />
      }
    >
      <Card className={styles.problem} aria-label={t('problem')}>
        {place.line.length > 0 && <CurrentLine part={part} place={place} onGoTo={goTo} />}
        <Row fill className={styles.actions}>
          <Button size="small" icon={Eye} onClick={challenge.reveal}>
            {t('challenge.reveal')}
          </Button>
          <ProblemShareButton size="small" problem={problem} orientation={orientation} />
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
  const { posed, error } = useMemo(() => {
    try {
      const problem = readProblem(query);
      return { posed: { problem, parts: partsOf(problem) } };
    } catch (error) {
      return { error };
    }
  }, [query]);
  return posed ? <Posed key={query} {...posed} /> : <LinkError error={error} back="/solver" />;
}
