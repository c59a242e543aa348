import { Crosshair, Pencil, Square } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Snapshot } from '../../../game/snapshot.ts';
import type { Side } from '../../../rules/piece.ts';
import { MAX_MATE_MOVES } from '../../../solver/limits.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Select } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { OpenButton } from '../../shared/share/buttons/OpenButton.tsx';
import { ShareButton } from '../../shared/share/buttons/ShareButton.tsx';
import { Stipulation } from '../../shared/solver/Stipulation.tsx';
import { type Problem, problemPath } from './problem-link.ts';
import styles from './solver.module.css';
import { useText } from './texts/index.ts';

interface ProblemCardProps {
  readonly problem: Problem;
  readonly side: Side;
  readonly isRunning: boolean;
  /** `replace` is set where the change does not deserve an entry in the browser's history. */
  readonly onChange: (problem: Problem, replace: boolean) => void;
  readonly onSolve: () => void;
  readonly onStop: () => void;
}

const LENGTHS = Array.from({ length: MAX_MATE_MOVES }, (_, index) => index + 1);

export function ProblemCard(props: ProblemCardProps): ReactNode {
  const { problem, side, isRunning, onChange, onSolve, onStop } = props;
  const { variant, fen, maxMoves } = problem;
  const t = useText();
  const snapshot = useMemo(() => Snapshot.fromFen(variant, fen), [variant, fen]);
  const men = [...snapshot.pieces.values()];
  const white = men.filter((piece) => piece.side === 'white').length;
  return (
    <Card className={styles.problem}>
      <Stipulation side={side} title={t(`toMate.${side}`)}>
        {snapshot.variant.name} · {t('men', { white, black: men.length - white })}
      </Stipulation>
      <div className={styles.solveRow}>
        <Select
          label={t('atMost')}
          value={maxMoves}
          disabled={isRunning}
          options={LENGTHS.map((count) => ({ value: count, label: t('moves', { count }) }))}
          onChange={(moves) => onChange({ ...problem, maxMoves: moves }, true)}
        />
        <Button
          kind={isRunning ? 'secondary' : 'primary'}
          icon={isRunning ? Square : Crosshair}
          onClick={isRunning ? onStop : onSolve}
        >
          {t(isRunning ? 'stop' : 'solve')}
        </Button>
      </div>
      <Row fill>
        <LinkButton size="small" icon={Pencil} to={problemPath(problem, 'editor')}>
          {t('edit')}
        </LinkButton>
        <OpenButton
          size="small"
          onOpen={(game) => onChange({ variant: game.variant, fen: game.fen(), maxMoves }, false)}
        />
        <ShareButton size="small" snapshot={snapshot} screen="solver" mate={maxMoves} />
      </Row>
    </Card>
  );
}
